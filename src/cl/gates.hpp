#pragma once

#include "cl/completion.hpp"
#include "cl/events.hpp"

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

    // The new gate has one holder. Its latch, if it has one, is a user event that completes just after it is set.
    void add(cl_event userEvent, Event latch);
    std::vector<cl_event> latchesOf(const Set& gates) const;
    bool isGate(cl_event event) const { return gates_.count(event) != 0; }
    // Lists report the events that they gain and lose. A gate that loses its last holder fails.
    void addHolder(cl_event event) noexcept;
    void removeHolder(cl_event event) noexcept;
    void settle(cl_event gate, cl_int status);
    void failAll() noexcept;
    // For when every queue has finished.
    void releaseFailed() noexcept;
    // A marker just before the first held command of a queue. Once PoCL lets go of it, the commands in front have told
    // those behind that they have ended, which a finished queue does not prove.
    void addWitness(Event marker) { witnesses_.push_back(std::move(marker)); }

    // Whether a command may have failed before earlier ones of its queue have ended.
    bool hasFailedOutOfTurn() const { return failedOutOfTurn_; }
    bool holdsBack(cl_event event) const { return isGate(event) || commands_.count(event) != 0; }
    bool holdsBack(cl_command_queue queue) const { return queues_.count(queue) != 0; }
    Set gatesOfNext(cl_command_queue queue, EventSpan waits, Ordering ordering, bool inOrder) const;
    void holdBack(Event command, cl_command_queue queue, Set gates, Ordering ordering, bool inOrder);

    // Drivers do not call back for an event that fails, so one behind a gate is watched only once that has settled.
    void watch(const std::shared_ptr<Completion>& completion, cl_event event);

    [[noreturn]] static void failEndlessWait(const char* call);

private:
    using Watchers = std::vector<std::shared_ptr<Completion>>;
    struct Gate {
        Event event;
        Event latch;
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
        Watchers watchers;
    };
    struct HeldQueue {
        Set ofAnyCommand;
        Set ofLaterCommands;
    };

    void abandon(cl_event gate) noexcept;
    void forget(cl_event gate, bool failed);
    void noteInQueue(const HeldCommand& command);
    void restoreOrder(cl_command_queue queue);

    std::unordered_map<cl_event, Gate> gates_;
    std::unordered_map<cl_event, HeldCommand> commands_;
    std::unordered_map<cl_command_queue, HeldQueue> queues_;
    // PoCL touches the event of a failed command again when the others that it waited for end.
    std::vector<Event> failed_;
    std::vector<Event> witnesses_;
    bool failedOutOfTurn_ = false;
};

} // namespace rindow::cl
