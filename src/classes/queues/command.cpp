#include "classes/queues/command.hpp"

#include "cl/drivers/workarounds.hpp"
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

cl::Event Command::queueCommand(const char* call, bool wantsEvent, cl::Enqueue enqueue)
{
    cl::Event event;
    const auto attempt = [&] {
        // The lists are read here, last of all: user code may have changed them until now.
        if (events != nullptr) {
            events->reserveMore(1);
        }
        if (target_ != nullptr) {
            target_->beforeWrite(written_, blocking);
        }
        const cl::EventSpan waits = waitEvents != nullptr ? waitEvents->events() : cl::EventSpan();
        event = queue.submit({call, waits, blocking, wantsEvent, ordering, label, hasLeadIn, isHint}, enqueue);
    };
    retryWhenOutOfMemory(attempt, kernel);
    return event;
}

cl_bool Command::blockingFlag() const
{
    // Asked to block, PoCL waits for all of an out-of-order queue, held-back commands too.
    return blocking && queue.isInOrder() && !queue.device()->needs(cl::Workaround::WaitForWrites) ? CL_TRUE : CL_FALSE;
}

void Command::submit(const char* call, cl::Enqueue enqueue)
{
    cl::FaultLog& faults = cl::thisThread().faults;
    if (blocking && !faults.isEmpty()) {
        faults.close(queue);
    }
    const bool keepsHost = host && !blocking;
    const bool waitsItself = blocking && blockingFlag() == CL_FALSE;
    const bool isFollowed = events != nullptr || (mayFail && !queue.isInOrder());
    cl::Event event = queueCommand(call, isFollowed || keepsHost || waitsItself, enqueue);
    cl_event handle = event.get();
    // A staged transfer has ended by now, and gives no event.
    if (waitsItself && event) {
        awaitTransfer(handle);
    }
    if (target_ != nullptr) {
        std::exchange(target_, nullptr)->afterWrite(written_);
    }
    if (keepsHost) {
        cl::Fence fence;
        fence.add(std::make_shared<const cl::Event>(std::exchange(event, {})));
        queue.work().keep(std::move(fence), std::move(host));
    }
    if (events != nullptr) {
        events->append(keepsHost ? cl::retain(handle) : std::move(event));
    }
    if (!faults.isEmpty() && blocking) {
        faults.raiseFor(queue);
        faults.raiseFor(waitEvents != nullptr ? waitEvents->events() : cl::EventSpan());
    } else if (!faults.isEmpty() && isFollowed) {
        faults.follow(queue, handle);
    }
    if (keepsHost) {
        queue.work().inFlight.collectSometimes();
    }
}

void Command::submitSteps(const char* call, FunctionRef<void(cl::Steps&)> addSteps)
{
    submit(call, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
        cl::Steps steps(queue, {waits, waitCount}, event);
        addSteps(steps);
    });
}

} // namespace rindow::classes
