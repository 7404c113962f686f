#pragma once

#include "cl/exec/queue.hpp"

namespace rindow::cl {

// A command that takes several calls of the driver, within one Queue::submit(). Each step starts after the one before.
// The first takes the command's wait list, and the last gives its event.
class Steps {
public:
    Steps(Queue& target, EventSpan waits, cl_event* event) : queue(target), waits_(waits), event_(event) {}

    void add(const char* call, bool isLast, Enqueue enqueue);
    // For a clEnqueue* function: the queue goes before the arguments, and the events after them.
    template <class Function, class... Arguments>
    void enqueue(bool isLast, const Function& function, Arguments... arguments)
    {
        add(function.name, isLast, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            function(queue.handle(), arguments..., waitCount, waits, event);
        });
    }
    // For a call that takes no wait list, as those of CLBlast. It follows all earlier commands of the queue.
    void addAfterAll(const char* call, bool isLast, FunctionRef<void(cl_event*)> enqueue);

    Queue& queue;

private:
    EventSpan waits_;
    cl_event* event_;
    Event previous_;
    // For waits_ to point at.
    cl_event previousHandle_ = nullptr;
};

} // namespace rindow::cl
