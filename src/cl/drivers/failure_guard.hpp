#pragma once

#include "cl/exec/events.hpp"

#include <unordered_map>

namespace rindow::cl {

// Makes it safe to fail a gate on PoCL, which races with its own threads while it fails the commands behind one:
// - It may start such a command, if the last other thing that the command waited for ends just then. So each gate has
//   a latch: a second user event, which held commands also wait for, and which completes once the gate has been set.
// - It touches the events of a failed command and of all that it waited for, but retains neither. So we do.
class FailureGuard {
public:
    void addLatch(cl_event gate, Event latch) { latches_.emplace(gate, std::move(latch)); }
    std::vector<cl_event> latchesOf(const std::vector<cl_event>& gates) const;
    Event takeLatch(cl_event gate);

    // A marker just before the first held command of a queue, which stands for the earlier ones, whose events we lack.
    // PoCL tells the latest waiter first, so once a witness has ended, no held command waits for those any more.
    void addWitness(cl_command_queue queue);
    // For before a failure: a held command also waits for its queue's barrier, and a marker for every earlier command.
    void awaitWitnesses(cl_command_queue queue) noexcept;

    // For a command that a held one may wait for.
    void keepAwaited(Event command);
    void keepFailed(Event command) { failed_.push_back(std::move(command)); }
    bool keepsFailed() const { return !failed_.empty(); }

    // Lets go of what the driver is done with.
    void prune(bool gatesRemain) noexcept;
    // Costs constant time on average.
    void pruneAwaited() noexcept;
    // For when every queue has finished.
    void releaseAll() noexcept;

private:
    struct Witness {
        Event marker;
        cl_command_queue queue;
    };

    void pruneWitnesses() noexcept;

    std::unordered_map<cl_event, Event> latches_;
    std::vector<Witness> witnesses_;
    std::unordered_map<cl_event, Event> awaited_;
    size_t nextPruning_ = 0;
    std::vector<Event> failed_;
};

} // namespace rindow::cl
