#pragma once

#include "cl/core/device.hpp"
#include "cl/drivers/failure_guard.hpp"
#include "cl/exec/completion.hpp"
#include "cl/exec/events.hpp"

#include <unordered_map>

namespace rindow::cl {

// How a command is ordered in an out-of-order queue. In an in-order queue every command is a Barrier.
enum class Ordering { None, Marker, Barrier };

// The unset user events of a thread (gates), and the commands that they hold back.
// Only this thread can open a gate, so blocking on such a command would never return.
class Gates {
public:
    using Set = std::vector<cl_event>;

    bool empty() const { return gates_.empty(); }

    // The new gate has one holder.
    Event create(cl_context context, Driver driver);
    bool isGate(cl_event event) const { return gates_.count(event) != 0; }
    // Lists report the events that they gain and lose. A gate that loses its last holder fails.
    void addHolder(cl_event event) noexcept;
    void removeHolder(cl_event event) noexcept;
    void settle(cl_event gate, cl_int status);
    void failAll() noexcept;

    // Whether a command may have failed before earlier ones of its queue have ended.
    bool hasFailedOutOfTurn() const { return failedOutOfTurn_; }
    bool holdsBack(cl_event event) const { return isGate(event) || commands_.count(event) != 0; }
    bool holdsBack(cl_command_queue queue) const { return queues_.count(queue) != 0; }
    // Throws if the next command would fail later on, unseen, for a gate that has failed already.
    void requireNotDoomed(const char* call, cl_command_queue queue, EventSpan waits) const;
    Set gatesOfNext(cl_command_queue queue, EventSpan waits, Ordering ordering, bool inOrder) const;
    void holdBack(Event command, cl_command_queue queue, Set gates, Ordering ordering, bool inOrder);

    // Drivers do not call back for an event that fails, so one behind a gate is watched only once that has settled.
    void watch(const std::shared_ptr<Completion>& completion, cl_event event);

    [[noreturn]] static void failEndlessWait(const char* call);

    FailureGuard guard;

private:
    using Watchers = std::vector<std::shared_ptr<Completion>>;
    struct Gate {
        Event event;
        Driver driver;
        size_t holders;
        Watchers watchers;
    };
    struct HeldCommand {
        // PoCL aborts when it fails a command whose event nobody holds.
        Event event;
        Set gates;
        cl_command_queue queue;
        Ordering ordering;
        bool inOrder;
        // One of its gates has failed, which NVIDIA acts on only once the others are set too.
        bool doomed;
        Watchers watchers;
    };
    struct HeldQueue {
        Set ofAnyCommand;
        Set ofLaterCommands;
        bool doomed = false;
    };

    void abandon(cl_event gate) noexcept;
    void prepareFailure(cl_event gate) noexcept;
    void forget(cl_event gate, bool failed);
    void noteInQueue(const HeldCommand& command);
    void restoreOrder(cl_command_queue queue);

    std::unordered_map<cl_event, Gate> gates_;
    std::unordered_map<cl_event, HeldCommand> commands_;
    std::unordered_map<cl_command_queue, HeldQueue> queues_;
    bool failedOutOfTurn_ = false;
};

} // namespace rindow::cl
