#pragma once

#include "cl/exec/queue.hpp"
#include "clblast/dispatch.hpp"
#include "clblast/workspace.hpp"

namespace rindow::clblast {

// The commands of one checked call. Each starts after all before it, and the last one gives the call's event.
class Launch {
public:
    Launch(cl::Queue& target, const cl::DType& type, cl_event* end) : queue(target), dtype(type), event(end) {}

    template <class... Operands>
    void run(Routine& routine, const Operands&... operands) const
    {
        cl_command_queue handle = nextInLine();
        dispatch(routine, dtype, operands..., &handle, event);
    }

    // For a command that is not the last.
    Launch withoutEvent() const { return {queue, dtype, nullptr}; }
    // The queue's handle, for one more command.
    cl_command_queue nextInLine() const;
    Workspace& workspace() const { return workspaceOf(queue.context()); }
    // Pooled, and safe to drop once its commands are queued.
    cl::MemoryPtr scratch(size_t bytes) const;

    cl::Queue& queue;
    const cl::DType& dtype;
    cl_event* event;
};

// The routines that take more than one call of CLBlast.

// With scratch memory from the pool.
void runGemm(const Launch& launch, const Product& product, Scalar alpha, Strided a, Strided b, Scalar beta, Strided c);

// asum and nrm2, which leave the imaginary part of their result as it was.
void runNorm(const Launch& launch, Routine& routine, size_t length, Block result, Strided vector);

// What a search compares.
enum class Key : cl_int { RealPart, Magnitude };
// Before 1.6, CLBlast counts an index from the start of the buffer, and ignores imaginary parts. So unless the vector
// is real and fills its buffer from the start, it searches a copy of the keys that is.
void runSearch(const Launch& launch, Routine& routine, Key key, size_t length, Block index, Strided vector);

} // namespace rindow::clblast
