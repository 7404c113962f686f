#include "classes/queues/command.hpp"

namespace rindow::classes {
namespace {

void reclaimMemory(bool thoroughly)
{
    cl::ThreadState& thread = cl::thisThread();
    if (thoroughly) {
        zend::guarded([] { gc_collect_cycles(); });
        // A released buffer is freed only once its commands have ended.
        if (thread.userEvents.empty()) {
            thread.drainContexts();
        }
    }
    zend::guarded([&thread] { thread.inFlight.collect(); });
    thread.trimPools();
}

void awaitTransfer(cl_event event)
{
    if (const cl_int status = cl::api.clWaitForEvents.unchecked(1U, &event); status != CL_SUCCESS) {
        // Host memory is freed next, so one refusal is not taken for an answer.
        cl::api.clWaitForEvents.attempt(1U, &event);
        cl::api.clWaitForEvents.check(status);
    }
}

} // namespace

void retryWhenOutOfMemory(FunctionRef<void()> attempt)
{
    for (int failures = 0;; ++failures) {
        try {
            return attempt();
        } catch (const cl::Error& error) {
            if (error.code() != CL_MEM_OBJECT_ALLOCATION_FAILURE || failures == 2) {
                throw;
            }
        }
        reclaimMemory(failures > 0);
    }
}

void Command::submit(const char* call, cl::Enqueue enqueue)
{
    const bool keepsHost = host && !blocking;
    const bool waitsItself = blocking && blockingFlag() == CL_FALSE;
    const bool wantsEvent = events != nullptr || keepsHost || waitsItself;
    cl::Event event;
    retryWhenOutOfMemory([&] {
        // The lists are read here, last of all: user code may have changed them until now.
        if (events != nullptr) {
            events->reserveMore(1);
        }
        const cl::EventSpan waits = waitEvents != nullptr ? waitEvents->events() : cl::EventSpan();
        event = queue.submit({call, waits, blocking, wantsEvent, ordering, label, hasLeadIn, isHint}, enqueue);
    });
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
