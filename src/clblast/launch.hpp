#pragma once

#include "cl/exec/steps.hpp"
#include "clblast/dispatch.hpp"
#include "clblast/workspace.hpp"

namespace rindow::clblast {

// One step of a checked call: the last, which gives the call's event, unless it comes from earlier().
struct Launch {
    template <class... Operands>
    void run(Routine& routine, const Operands&... operands) const
    {
        step(routine.entryFor(dtype).name.c_str(),
             [&](cl_command_queue queue, cl_event* event) { dispatch(routine, dtype, operands..., &queue, event); });
    }
    // For a clEnqueue* function.
    template <class Function, class... Arguments>
    void enqueue(const Function& function, Arguments... arguments) const
    {
        step(function.name,
             [&](cl_command_queue queue, cl_event* event) { function(queue, arguments..., 0U, nullptr, event); });
    }
    void step(const char* call, FunctionRef<void(cl_command_queue, cl_event*)> work) const;

    Launch earlier() const { return {steps, dtype, false}; }
    cl::Queue& queue() const { return steps.queue; }
    Workspace& workspace() const { return workspaceOf(queue().context()); }
    cl::MemoryPtr scratch(size_t bytes) const;

    cl::Steps& steps;
    const cl::DType& dtype;
    bool isLast = true;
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
