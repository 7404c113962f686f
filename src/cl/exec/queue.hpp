#pragma once

#include "cl/core/context.hpp"
#include "cl/exec/thread_work.hpp"
#include "cl/exec/throttle.hpp"
#include "support/function_ref.hpp"

namespace rindow::cl {

struct Submission {
    const char* call = nullptr;
    EventSpan waits;
    bool blocking = false;
    bool wantsEvent = false;
    Ordering ordering = Ordering::None;
    // The name in a trace, if not that of the call.
    const char* label = nullptr;
    // Whether other commands may go before the one that gives the event, as in CLBlast.
    bool hasLeadIn = false;
    // Whether a marker would do as well, as for a migration.
    bool isHint = false;
};

// Makes the clEnqueue* call, given its last three arguments.
using Enqueue = FunctionRef<void(cl_uint, const cl_event*, cl_event*)>;

// One with a device comes from ContextQueues::create().
class Queue : public std::enable_shared_from_this<Queue> {
public:
    // A size of 0 leaves that of a device queue to the driver.
    Queue(ContextPtr context, ThreadWork& work, DevicePtr device, cl_command_queue_properties properties, cl_uint size);
    // A queue with no device, whose arrays the host computes. context() and handle() throw, and so does every command.
    explicit Queue(ThreadWork& work);
    Queue(const Queue&) = delete;
    Queue& operator=(const Queue&) = delete;

    // The first call creates it, as Context::handle() does.
    cl_command_queue handle() const { return handle_ ? handle_.get() : open(); }
    bool hasHandle(cl_command_queue which) const { return handle_ && handle_.get() == which; }
    // False until handle() has been called, and for a queue that takes its commands from kernels.
    bool mayHaveCommands() const { return handle_ && !isOnDevice(); }
    bool hasDevice() const { return context_ != nullptr; }
    Context& context() const { return hasDevice() ? *context_ : failWithoutDevice(); }
    ThreadWork& work() const { return work_; }
    const DevicePtr& device() const { return device_; }
    // As asked for: tracing adds profiling unseen.
    cl_command_queue_properties properties() const { return properties_; }
    bool isInOrder() const { return (properties_ & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0; }
    bool isOnDevice() const { return (properties_ & CL_QUEUE_ON_DEVICE) != 0; }

    // The way of every command to the driver. Returns its event if that is wanted.
    Event submit(const Submission& submission, Enqueue enqueue)
    {
        if (submission.waits.size != 0 || submission.wantsEvent || !work_.userEvents.empty() || work_.tracer ||
            work_.isBetweenRequests || isOnDevice()) {
            return submitTracked(submission, enqueue);
        }
        enqueue(0, nullptr, nullptr);
        return {};
    }

    // Keeps the host from running far ahead of the device, and so may wait. Call it before each launch, and with the
    // bytes of each upload or allocation, but not from within submit().
    void throttle(size_t newBytes) noexcept
    {
        if (throttle_.endsWindow(newBytes)) {
            endWindow();
        }
    }

    void flush() const;
    void finish() const;
    // Throws if a command here waits for an unset user event.
    void requireNotHeld(const char* call) const;
    bool isHeld() const { return handle_ && work_.userEvents.held.holds(handle_.get()); }
    // Puts a new queue of the driver in place of this one, whose commands must have ended.
    void renewHandle() { open(); }
    // Adds the end of the commands queued so far.
    void addEndTo(Fence& fence) noexcept;

    // What `auto` means in rindow_opencl.host_limit for this queue's arrays. Without it the kind of device decides.
    std::optional<size_t> hostElements;
    // The PHP object that stands for this queue now, if any.
    void* owner = nullptr;
    // Where that object shows the handle to other extensions.
    cl_command_queue* publishedHandle = nullptr;

private:
    cl_command_queue open() const;
    [[noreturn]] static Context& failWithoutDevice();
    Event submitTracked(const Submission& submission, Enqueue enqueue);
    void endWindow() noexcept;
    void guardHeldCommand(EventSpan waits);
    Latch addLatch(std::vector<cl_event>& waits, const HeldCommands::Blockers& blockers, Ordering ordering);
    bool followsAll(const Submission& submission) const;
    void requireOnHost(const char* call) const;
    void checkWaits(const Submission& submission) const;

    ContextPtr context_;
    ThreadWork& work_;
    DevicePtr device_;
    cl_command_queue_properties properties_;
    mutable Handle<cl_command_queue> handle_;
    Throttle throttle_{*device_};
};

using QueuePtr = std::shared_ptr<Queue>;

} // namespace rindow::cl
