#pragma once

#include "cl/exec/user_events.hpp"

namespace rindow::cl {

// What commands may still use after its owner is gone: host memory, shared virtual memory, queues.
// Letting go can run a PHP destructor, so collect only where user code may run.
class InFlight {
public:
    explicit InFlight(const UserEvents& userEvents) : userEvents_(userEvents) {}

    void keep(Fence until, std::shared_ptr<const void> resource);

    void collect()
    {
        if (!entries_.empty()) {
            collectNow();
        }
    }
    // Costs constant time on average, however much is pending.
    void collectSometimes()
    {
        if (entries_.size() >= nextCollection_) {
            collectNow();
        }
    }
    // Waits for the commands that use `resource`, and lets go of it.
    void await(const void* resource, const char* call);
    // For when every queue has finished.
    void clear();

private:
    struct Entry {
        Fence until;
        std::shared_ptr<const void> resource;
    };

    void collectNow();

    const UserEvents& userEvents_;
    std::vector<Entry> entries_;
    size_t nextCollection_ = 1;
};

} // namespace rindow::cl
