#pragma once

#include "cl/core/context.hpp"
#include "cl/exec/completion.hpp"
#include "cl/exec/held_commands.hpp"

namespace rindow::cl {

// What a failure calls for, from whoever knows all queues of the thread.
class AllQueues {
public:
    // No command may be held back.
    virtual void finishAllQueues() noexcept = 0;
    virtual void renewQueue(cl_command_queue handle) noexcept = 0;
    virtual ~AllQueues() = default;
};

// The unset user events of a thread, and the commands that they hold back.
// Only this thread can set one, so blocking on such a command would never return.
class UserEvents {
public:
    explicit UserEvents(AllQueues& queues) : allQueues_(queues) {}

    bool empty() const { return unset_.empty(); }

    // The new event has one holder.
    Event create(const Context& context);
    bool isUnset(cl_event event) const { return unset_.count(event) != 0; }
    // Lists report the events that they gain and lose. A user event that loses its last holder fails.
    void addHolder(cl_event event) noexcept;
    void removeHolder(cl_event event) noexcept;
    void settle(cl_event event, cl_int status);
    void failAll() noexcept;

    bool isPassed(const Fence& fence) const noexcept { return fence.isPassed(failedOutOfTurn_); }
    // Throws if the next command would fail later on, unseen, for a user event that has failed already.
    void requireNotDoomed(const char* call, cl_command_queue queue, EventSpan waits) const;
    // Unless that would never return.
    void flush(cl_command_queue queue) const;
    // Like statusOf(), and sends a pending command to its device, so that it ends without anyone waiting.
    cl_int flushedStatusOf(cl_event event, cl_command_queue except = nullptr) const;

    // Drivers do not call back for an event that fails, so one that is held back is watched only once it is let go.
    void watch(const std::shared_ptr<Completion>& completion, cl_event event);

    [[noreturn]] static void failEndlessWait(const char* call);

    HeldCommands held;
    FailureGuard guard;

private:
    struct Unset {
        Event event;
        DevicePtr device;
        size_t holders;
    };
    using Queues = std::unordered_map<cl_command_queue, DevicePtr>;

    void abandon(cl_event event) noexcept;
    Queues prepareFailure(const std::vector<const HeldCommand*>& commands) noexcept;
    void forget(cl_event event, bool failed, Queues affected);
    // No command may be held.
    void releaseFailed() noexcept;
    void restoreOrder(cl_command_queue queue, const DevicePtr& device);

    AllQueues& allQueues_;
    std::unordered_map<cl_event, Unset> unset_;
    std::unordered_map<cl_event, Watchers> watchers_;
    // Whether a command may have failed before earlier ones of its queue have ended.
    bool failedOutOfTurn_ = false;
};

} // namespace rindow::cl
