#include "cl/memory/pool.hpp"

#include <algorithm>

namespace rindow::cl {

Handle<cl_mem> Pool::take(cl_mem_flags flags, size_t size)
{
    const auto matches = [=](const Entry& entry) { return entry.size == size && entry.flags == flags; };
    // The newest is the likeliest to be in a cache; if it is still busy, the oldest is the likeliest to be free.
    const auto newest = std::find_if(entries_.rbegin(), entries_.rend(), matches);
    if (newest != entries_.rend()) {
        auto entry = std::prev(newest.base());
        if (!entry->fence.isPassed()) {
            entry = std::find_if(entries_.begin(), entries_.end(), matches);
        }
        if (entry->fence.isPassed()) {
            Handle<cl_mem> buffer = std::move(entry->buffer);
            reusedOnOrder_ = reusedOnOrder_ || entry->relyingOnOrder;
            entries_.erase(entry);
            counts_.bytes -= size;
            ++counts_.hits;
            return buffer;
        }
    }
    ++counts_.misses;
    return {};
}

void Pool::put(Handle<cl_mem> buffer, cl_mem_flags flags, size_t size, Fence fence, bool relyingOnOrder)
{
    entries_.push_back({size, flags, std::move(buffer), std::move(fence), relyingOnOrder});
    counts_.bytes += size;
    reliesOnOrder_ = reliesOnOrder_ || relyingOnOrder;
}

size_t Pool::trim(size_t keepBytes, size_t keepBuffers)
{
    const size_t before = counts_.bytes;
    while (counts_.bytes > keepBytes || entries_.size() > keepBuffers) {
        counts_.bytes -= entries_.front().size;
        ++counts_.evictions;
        entries_.pop_front();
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
