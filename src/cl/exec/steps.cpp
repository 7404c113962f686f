#include "cl/exec/steps.hpp"

namespace rindow::cl {

void Steps::add(const char* call, bool isLast, Enqueue enqueue)
{
    if (isLast) {
        return enqueue(waits_.size, waits_.data, event_);
    }
    // An earlier step is a command in its own right: if a later one is refused, a user event still holds it back.
    Submission step{call, waits_};
    step.wantsEvent = !queue.isInOrder() || waits_.size != 0;
    previous_ = queue.submit(step, enqueue);
    previousHandle_ = previous_.get();
    waits_ = previous_ ? EventSpan{&previousHandle_, 1} : EventSpan();
}

void Steps::addAfterAll(const char* call, bool isLast, FunctionRef<void(cl_event*)> enqueue)
{
    add(call, isLast, [&](cl_uint /*waitCount*/, const cl_event* /*waits*/, cl_event* event) {
        if (!queue.isInOrder()) {
            api.clEnqueueBarrierWithWaitList(queue.handle(), 0U, nullptr, nullptr);
        }
        enqueue(event);
    });
}

} // namespace rindow::cl
