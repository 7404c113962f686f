#pragma once

#include "cl/exec/context_queues.hpp"
#include "cl/memory/host_memory.hpp"
#include "cl/memory/pool.hpp"

namespace rindow::cl {

// The memory that a context keeps for itself: dropped buffers, and the pinned slots of staging.
class ContextMemory {
public:
    explicit ContextMemory(ContextQueues& contextQueues) : queues(contextQueues) {}

    size_t poolLimit() const;
    // Empty if the pool has no such buffer.
    PooledBuffer reuse(cl_mem_flags flags, size_t size);
    void recycle(PooledBuffer buffer, cl_mem_flags flags, size_t size) noexcept;
    void trimToLimits();
    // The context's queue, if all its commands run in one order. No other will then overtake those that it has.
    const Queue* relyOnOneOrder();
    // Gives `enqueue` an in-order queue, whose commands end before any that the context is given later.
    void runAheadOfAll(FunctionRef<void(cl_command_queue)> enqueue);
    // For just before the context's commands stop running in one order.
    void leaveOneOrder();

    char* stagingSlots(size_t bytes);

    ContextQueues& queues;
    Pool pool;
    bool servesArrays = false;

private:
    HostMemoryPtr staging_;
};

} // namespace rindow::cl
