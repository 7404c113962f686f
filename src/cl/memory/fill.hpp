#pragma once

#include "cl/drivers/workarounds.hpp"
#include "cl/memory/memory.hpp"

#include <algorithm>

namespace rindow::cl {

// Stands in for Steps on a queue that keeps the order by itself, for commands that give no event.
struct PlainSteps {
    template <class Function, class... Arguments>
    void enqueue(bool /*isLast*/, const Function& function, Arguments... arguments) const
    {
        function(queue, arguments..., 0U, nullptr, nullptr);
    }

    cl_command_queue queue;
};

// The span is not empty, and is a whole number of patterns.
template <class AnySteps>
void fillBuffer(AnySteps&& steps, ContextMemory& home, cl_mem buffer, Span span, std::string_view pattern)
{
    const auto& fill = api.clEnqueueFillBuffer;
    if (span.offset + span.size <= INT32_MAX || !home.queues.context.needs(Workaround::LargeFills)) {
        return steps.enqueue(true, fill, buffer, pattern.data(), pattern.size(), span.offset, span.size);
    }
    const size_t piece = std::min(span.size, size_t{64} << 20U);
    const MemoryPtr filled = Memory::scratch(home, piece);
    steps.enqueue(false, fill, filled->handle(), pattern.data(), pattern.size(), size_t{0}, piece);
    for (size_t done = 0; done < span.size; done += piece) {
        steps.enqueue(span.size - done <= piece, api.clEnqueueCopyBuffer, filled->handle(), buffer, size_t{0},
                      span.offset + done, std::min(piece, span.size - done));
    }
}

// The longest that divides the span, since drivers fill one pattern at a time.
inline std::string_view zerosFor(Span span)
{
    static constexpr char zeros[16] = {};
    const size_t bits = span.offset | span.size | sizeof(zeros);
    return {zeros, bits & (~bits + 1)};
}

} // namespace rindow::cl
