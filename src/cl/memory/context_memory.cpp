#include "cl/memory/context_memory.hpp"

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

Handle<cl_mem> ContextMemory::reuse(cl_mem_flags flags, size_t size)
{
    const bool hasPool = queues.work.settings.poolBytes != 0 && !isForkedChild();
    return hasPool ? pool.take(flags, size, queues.work.userEvents) : Handle<cl_mem>();
}

void ContextMemory::recycle(Handle<cl_mem> buffer, cl_mem_flags flags, size_t size) noexcept
{
    if (size <= poolLimit() && queues.work.settings.poolBuffers != 0 && !queues.work.isBetweenRequests) {
        const bool ordered = queues.haveOneOrder();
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

// No user event exists yet, so nothing can hold back the commands that this waits for.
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
