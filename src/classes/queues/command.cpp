#include "classes/queues/command.hpp"

#include "cl/program/bound_kernel.hpp"
#include "classes/common/allocation.hpp"

namespace rindow::classes {
namespace {

void awaitTransfer(cl_event event)
{
    if (const cl_int status = cl::api.clWaitForEvents.unchecked(1U, &event); status != CL_SUCCESS) {
        // Host memory is freed next, so one refusal is not taken for an answer.
        cl::api.clWaitForEvents.attempt(1U, &event);
        cl::api.clWaitForEvents.check(status);
    }
}

// Making room runs destructors, which may use `kernel`, so its arguments are put back afterwards.
void retryWhenOutOfMemory(FunctionRef<void()> attempt, cl::BoundKernel* kernel)
{
    for (int failures = 0;; ++failures) {
        try {
            return attempt();
        } catch (const cl::Error& error) {
            if (error.code() != CL_MEM_OBJECT_ALLOCATION_FAILURE || failures == 2) {
                throw;
            }
        }
        auto arguments = kernel != nullptr ? kernel->arguments() : cl::BoundKernel::Arguments();
        reclaimMemory(failures > 0);
        if (kernel != nullptr) {
            kernel->restore(std::move(arguments));
        }
    }
}

} // namespace

void Command::submit(const char* call, cl::Enqueue enqueue)
{
    const bool keepsHost = host && !blocking;
    const bool waitsItself = blocking && blockingFlag() == CL_FALSE;
    const bool wantsEvent = events != nullptr || keepsHost || waitsItself;
    cl::Event event;
    const auto attempt = [&] {
        // The lists are read here, last of all: user code may have changed them until now.
        if (events != nullptr) {
            events->reserveMore(1);
        }
        const cl::EventSpan waits = waitEvents != nullptr ? waitEvents->events() : cl::EventSpan();
        event = queue.submit({call, waits, blocking, wantsEvent, ordering, label, hasLeadIn, isHint}, enqueue);
    };
    retryWhenOutOfMemory(attempt, kernel);
    // A staged transfer has ended by now, and gives no event.
    if (waitsItself && event) {
        awaitTransfer(event.get());
    }
    if (!keepsHost) {
        return events != nullptr ? events->append(std::move(event)) : void();
    }
    const auto end = std::make_shared<const cl::Event>(std::move(event));
    cl::Fence fence;
    fence.add(end);
    cl::ThreadWork& thread = queue.work();
    thread.keep(std::move(fence), std::move(host));
    if (events != nullptr) {
        events->append(cl::retain(end->get()));
    }
    thread.inFlight.collectSometimes();
}

void Command::submitSteps(const char* call, FunctionRef<void(cl::Steps&)> addSteps)
{
    submit(call, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        cl::Steps steps(queue, {waits, waitCount}, event);
        addSteps(steps);
    });
}

} // namespace rindow::classes
