#include "cl/memory/context_memory.hpp"

#include "cl/drivers/finish.hpp"
#include "cl/memory/pinned_memory.hpp"

#include <algorithm>

namespace rindow::cl {

size_t ContextMemory::poolLimit() const
{
    const Settings& settings = queues.work.settings;
    const Device& device = *queues.context.devices().front();
    const bool isRaised = servesArrays && !device.unifiedMemory && settings.poolBytes != 0;
    return std::min(std::max(settings.poolBytes, isRaised ? settings.arrayPoolBytes : 0), device.globalBytes / 4);
}

PooledBuffer ContextMemory::reuse(cl_mem_flags flags, size_t size)
{
    const bool hasPool = queues.work.settings.poolBytes != 0 && !isForkedChild();
    return hasPool ? pool.take(flags, size, queues.work.userEvents) : PooledBuffer();
}

void ContextMemory::recycle(PooledBuffer buffer, cl_mem_flags flags, size_t size) noexcept
{
    if (size <= poolLimit() && queues.work.settings.poolBuffers != 0 && !queues.work.isBetweenRequests) {
        const bool ordered = queues.soleOrder() != nullptr;
        if (Fence until = ordered ? Fence() : queues.fence(); !until.isEndless()) {
            pool.put(std::move(buffer), flags, size, std::move(until), ordered);
        }
    }
    trimToLimits();
}

void ContextMemory::trimToLimits()
{
    pool.trim(poolLimit(), queues.work.settings.poolBuffers);
}

const Queue* ContextMemory::relyOnOneOrder()
{
    const Queue* queue = queues.soleOrder();
    if (queue != nullptr) {
        pool.relyOnOrder();
    }
    return queue;
}

void ContextMemory::runAheadOfAll(FunctionRef<void(cl_command_queue)> enqueue)
{
    if (const Queue* queue = relyOnOneOrder()) {
        return enqueue(queue->handle());
    }
    // A buffer from the pool may still be in use by its last owner's commands.
    leaveOneOrder();
    const ServiceQueue& aside = *queues.serviceQueue();
    enqueue(aside.handle.get());
    finishQueue(*aside.device, aside.handle.get());
}

// While it relies on order the context has no user event, so nothing can hold back the commands that this waits for.
void ContextMemory::leaveOneOrder()
{
    if (pool.reliesOnOrder() && pool.stopRelyingOnOrder(queues.fence())) {
        queues.drain();
    }
}

char* ContextMemory::stagingSlots(size_t bytes)
{
    if (!staging_ || staging_->size() < bytes) {
        staging_ = allocatePinned(queues, bytes);
    }
    return staging_->data();
}

} // namespace rindow::cl
