#include "array/host/direct_steps.hpp"

#include "array/host/library.hpp"
#include "array/host/scratch.hpp"
#include "array/host/threads.hpp"

#include <cstring>

namespace rindow::host {
namespace {

using array::Operation;

constexpr int64_t bytesOfDirectBlock = 2048;
constexpr int64_t directBytesOfStep = 16;

using PairLoop = void (*)(int64_t count, char* results, const char* lefts, const char* rights);

#define DIRECT(id, takesFloats, code)                                                                                  \
    struct Direct##id {                                                                                                \
        template <class Element>                                                                                       \
        static auto of(Element a, Element b)                                                                           \
        {                                                                                                              \
            return code;                                                                                               \
        }                                                                                                              \
    };
#include "compiler/ir/operations.inc"

template <class Element, class Function>
void eachPair(int64_t count, char* results, const char* lefts, const char* rights)
{
    using Result =
        std::conditional_t<std::is_same_v<decltype(Function::of(Element(), Element())), bool>, uint8_t, Element>;
    RINDOW_VECTORISED
    for (int64_t at = 0; at < count; ++at) {
        reinterpret_cast<Result*>(results)[at] = static_cast<Result>(
            Function::of(reinterpret_cast<const Element*>(lefts)[at], reinterpret_cast<const Element*>(rights)[at]));
    }
}

// Null if the table has no such row.
template <class Element>
PairLoop pairLoopOf(Operation operation)
{
#define DIRECT(id, takesFloats, code)                                                                                  \
    if constexpr ((takesFloats) || std::is_integral_v<Element>) {                                                      \
        if (operation == Operation::id) {                                                                              \
            return fastest<eachPair<Element, Direct##id>>();                                                           \
        }                                                                                                              \
    }
#include "compiler/ir/operations.inc"
    return nullptr;
}

PairLoop pairLoopFor(const array::Node::Step& step)
{
    const Operation operation = step.operation;
    switch (step.operands[0].dtype().code) {
    case cl::DTypeCode::Int8:
        return pairLoopOf<int8_t>(operation);
    case cl::DTypeCode::Uint8:
        return pairLoopOf<uint8_t>(operation);
    case cl::DTypeCode::Int16:
        return pairLoopOf<int16_t>(operation);
    case cl::DTypeCode::Uint16:
        return pairLoopOf<uint16_t>(operation);
    case cl::DTypeCode::Int32:
        return pairLoopOf<int32_t>(operation);
    case cl::DTypeCode::Uint32:
        return pairLoopOf<uint32_t>(operation);
    case cl::DTypeCode::Float32:
        return pairLoopOf<float>(operation);
    case cl::DTypeCode::Float64:
        return pairLoopOf<double>(operation);
    default:
        return nullptr;
    }
}

// The elements of an operand. A Scalar is repeated for one block.
class DirectOperand {
public:
    DirectOperand(const array::Array& view, int64_t block, array::PendingErrors& errors)
        : repeated_(view.node->storage ? 0 : block * view.dtype().size)
    {
        const size_t size = view.dtype().size;
        if (array::Storage* storage = view.node->storage.get()) {
            const int64_t offset = view.layout.offset;
            first_ = storage->readOnHost(*view.queue(),
                                         array::bytesBetween(offset, offset + view.count(), view.dtype()), window_);
            stride_ = static_cast<int64_t>(size);
            errors.add(storage->errors, *view.queue());
            return;
        }
        first_ = repeated_.data();
        std::memcpy(repeated_.data(), &view.node->step.get<array::ScalarBits>().bits, size);
        for (size_t done = size; done < block * size; done *= 2) {
            std::memcpy(repeated_.data() + done, first_, std::min(done, block * size - done));
        }
    }

    const char* from(int64_t index) const { return first_ + index * stride_; }

private:
    Scratch<char, bytesOfDirectBlock> repeated_;
    array::HostBytes window_;
    const char* first_;
    int64_t stride_ = 0;
};

} // namespace

bool isDirectStep(const array::Node::Step& step)
{
    if (step.operands.empty() || pairLoopFor(step) == nullptr) {
        return false;
    }
    const array::Array& first = step.operands[0];
    const auto liesInOrder = [](const array::Array& operand) {
        return operand.node->storage ? operand.layout.isContiguous()
                                     : operand.node->step.operation == Operation::Scalar;
    };
    return first.count() != 0 && std::all_of(step.operands.begin(), step.operands.end(), liesInOrder);
}

array::Storage computeDirectStep(const array::Node::Step& step, const cl::DType& dtype, array::Storage result)
{
    const PairLoop loop = pairLoopFor(step);
    cl::Queue& queue = *step.operands[0].queue();
    const int64_t count = step.operands[0].count();
    const int64_t size = step.operands[0].dtype().size;
    const int64_t block = std::min(count, bytesOfDirectBlock / size);
    char* const results = result.writeOnHost(queue);
    const DirectOperand left(step.operands[0], block, result.errors);
    const DirectOperand right(step.operands[1], block, result.errors);
    const int64_t threads = threadsFor(*queue.device(), static_cast<double>(count * size) / directBytesOfStep);
    shareAmongThreads((count - 1) / block + 1, threads, [&](int64_t first, int64_t end) {
        for (int64_t done = first * block; done < end * block; done += block) {
            loop(std::min(block, count - done), results + done * dtype.size, left.from(done), right.from(done));
        }
    });
    return result;
}

} // namespace rindow::host
