#pragma once

#include "cl/exec/steps.hpp"
#include "cl/memory/memory.hpp"
#include "cl/memory/svm.hpp"
#include "classes/queues/command_queue.hpp"
#include "classes/queues/event_list.hpp"
#include "zend/call.hpp"

namespace rindow::cl {
class BoundKernel;
} // namespace rindow::cl

namespace rindow::classes {

// One command on its way from a method's arguments to a queue.
class Command {
public:
    explicit Command(cl::Queue& target) : queue(target) {}
    // Reads a CommandQueue, which must be of `context`.
    Command(const zend::Argument& argument, const cl::Context& context) : queue(*argument.object<QueueObject>().queue)
    {
        if (&queue.context() != &context) {
            argument.refuse({"must belong to the same context as the other objects of the call"}, CL_INVALID_CONTEXT);
        }
    }

    // Reads $events and $wait_events.
    void readEvents(zend::Call& call)
    {
        events = call.next().objectOrNull<EventListObject>();
        waitEvents = call.next().objectOrNull<EventListObject>();
    }
    bool involvesEvents() const
    {
        return events != nullptr || (waitEvents != nullptr && waitEvents->events().size != 0);
    }
    // Where this is false for a command that blocks, submit() waits.
    cl_bool blockingFlag() const;

    // For a command that sets all of `span`, which then needs no clearing. These give what the driver takes.
    cl_mem overwrite(const cl::Memory& memory, cl::Span span)
    {
        target_ = &memory;
        written_ = span;
        return memory.unclearedHandle();
    }
    char* overwrite(const cl::Svm& svm, cl::Span span)
    {
        target_ = &svm;
        written_ = span;
        return svm.unclearedData() + span.offset;
    }

    void submit(const char* call, cl::Enqueue enqueue);
    // For a command that takes several calls of the driver.
    void submitSteps(const char* call, FunctionRef<void(cl::Steps&)> addSteps);

    // A marker stands in for a command without data or work-items, which drivers refuse.
    void enqueueNothing()
    {
        ordering = cl::Ordering::Marker;
        blocking = false;
        enqueue(cl::api.clEnqueueMarkerWithWaitList);
    }

    // For a clEnqueue* function: the queue goes before the arguments, and the events after them.
    template <class Function, class... Arguments>
    void enqueue(const Function& function, Arguments... arguments)
    {
        submit(function.name, [&](cl_uint waitCount, const cl_event* waits, cl_event* event) {
            function(queue.handle(), arguments..., waitCount, waits, event);
        });
    }

    cl::Queue& queue;
    EventListObject* events = nullptr;
    EventListObject* waitEvents = nullptr;
    bool blocking = false;
    // Kept until a command that does not block has ended.
    cl::HostMemoryPtr host;
    cl::Ordering ordering = cl::Ordering::None;
    const char* label = nullptr;
    // That of a launch.
    cl::BoundKernel* kernel = nullptr;
    bool hasLeadIn = false;
    bool isHint = false;
    // A launch whose items can fail.
    bool mayFail = false;

private:
    cl::Event queueCommand(const char* call, bool wantsEvent, cl::Enqueue enqueue);

    const cl::LazilyCleared* target_ = nullptr;
    cl::Span written_{0, 0};
};

} // namespace rindow::classes
