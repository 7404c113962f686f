#include "cl/memory/pool.hpp"

namespace rindow::cl {

size_t sizeClassOf(size_t size)
{
    size_t step = 256;
    while (size / step >= 8) {
        step *= 2;
    }
    return saturatingAdd(size, step - 1) / step * step;
}

PooledBuffer Pool::remove(Entries::iterator entry)
{
    PooledBuffer buffer = std::move(entry->buffer);
    counts_.bytes -= entry->indexed->first.first;
    spareNode_ = index_.extract(entry->indexed);
    entries_.erase(entry);
    return buffer;
}

PooledBuffer Pool::take(cl_mem_flags flags, size_t size, const UserEvents& userEvents)
{
    if (const auto oldest = index_.lower_bound({size, flags});
        oldest != index_.end() && oldest->first == std::pair(size, flags)) {
        // The newest is the likeliest to be in a cache; if it is still busy, the oldest is the likeliest to be free.
        for (const auto entry : {std::prev(index_.upper_bound({size, flags}))->second, oldest->second}) {
            if (userEvents.isPassed(entry->fence)) {
                reusedOnOrder_ = reusedOnOrder_ || entry->relyingOnOrder;
                ++counts_.hits;
                return remove(entry);
            }
        }
    }
    ++counts_.misses;
    return {};
}

void Pool::put(PooledBuffer buffer, cl_mem_flags flags, size_t size, Fence fence, bool relyingOnOrder)
{
    const auto entry = entries_.insert(entries_.end(), {{}, std::move(buffer), std::move(fence), relyingOnOrder});
    if (spareNode_) {
        spareNode_.key() = {size, flags};
        spareNode_.mapped() = entry;
        entry->indexed = index_.insert(std::move(spareNode_));
    } else {
        entry->indexed = index_.emplace(std::pair(size, flags), entry);
    }
    counts_.bytes += size;
    reliesOnOrder_ = reliesOnOrder_ || relyingOnOrder;
}

size_t Pool::trim(size_t keepBytes, size_t keepBuffers)
{
    const size_t before = counts_.bytes;
    while (counts_.bytes > keepBytes || entries_.size() > keepBuffers) {
        ++counts_.evictions;
        remove(entries_.begin());
    }
    return before - counts_.bytes;
}

bool Pool::stopRelyingOnOrder(const Fence& fence)
{
    for (Entry& entry : entries_) {
        if (std::exchange(entry.relyingOnOrder, false)) {
            entry.fence = fence;
        }
    }
    reliesOnOrder_ = false;
    return std::exchange(reusedOnOrder_, false);
}

} // namespace rindow::cl
