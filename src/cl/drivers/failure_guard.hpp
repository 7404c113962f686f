#pragma once

#include "cl/core/handle.hpp"

#include <unordered_map>
#include <vector>

namespace rindow::cl {

// Sets a user event, and tries twice, since one that is left unset would hang its queues.
void insistOnStatus(cl_event userEvent, cl_int status) noexcept;

// PoCL may start a command that it is failing, if the last other thing that the command waited for ends just then.
// So a held command also waits for its latch: a hidden user event, which completes when this object goes.
class Latch {
public:
    Latch() = default;
    explicit Latch(cl_context context) : event_(adopt(api.clCreateUserEvent.create(context))) {}
    Latch(Latch&&) = default;
    Latch& operator=(Latch&&) = delete;
    ~Latch() { open(); }

    // Null if there is none.
    cl_event event() const { return event_.get(); }
    void open() noexcept;

private:
    Event event_;
};

// When PoCL fails a command, it touches that one's event and those of all that it waited for, but retains neither.
// So we do.
class FailureGuard {
public:
    // A marker just before the first held command of a queue, which stands for the earlier ones, whose events we lack.
    // PoCL tells the latest waiter first, so once a witness has ended, no held command waits for those any more.
    void addWitness(cl_command_queue queue);
    // For before a failure: a held command also waits for its queue's barrier, and a marker for every earlier command.
    void awaitWitnesses(cl_command_queue queue) noexcept;

    // For a command that a held one may wait for.
    void keepAwaited(Event command);
    void keepFailed(Event command) { failed_.push_back(std::move(command)); }
    size_t failedCount() const { return failed_.size(); }

    // Lets go of what the driver is done with.
    void prune(bool userEventsRemain) noexcept;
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

    std::vector<Witness> witnesses_;
    std::unordered_map<cl_event, Event> awaited_;
    size_t nextPruning_ = 0;
    std::vector<Event> failed_;
};

} // namespace rindow::cl
