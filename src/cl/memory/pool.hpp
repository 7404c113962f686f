#pragma once

#include "cl/exec/user_events.hpp"

#include <list>
#include <map>

namespace rindow::cl {

// The least of four sizes in each power of two that holds `size`. Our own buffers have these, so that they meet again.
size_t sizeClassOf(size_t size);

struct PooledBuffer {
    Handle<cl_mem> handle;
    // Whether it may hold the bytes of another request.
    bool isStale = false;
    // See Memory::address.
    char* address = nullptr;
};

// Dropped buffers of one context, kept for the next request of the same flags and size.
class Pool {
public:
    struct Counts {
        size_t bytes = 0;
        size_t hits = 0;
        size_t misses = 0;
        size_t evictions = 0;
    };

    // Empty on a miss.
    PooledBuffer take(cl_mem_flags flags, size_t size, const UserEvents& userEvents);
    // Without a fence, the buffer is safe to reuse only behind its old commands in the one in-order queue.
    void put(PooledBuffer buffer, cl_mem_flags flags, size_t size, Fence fence, bool relyingOnOrder);
    // Returns the bytes freed.
    size_t trim(size_t keepBytes, size_t keepBuffers = SIZE_MAX);

    bool reliesOnOrder() const { return reliesOnOrder_; }
    // For other memory that is safe only behind the commands of that queue.
    void relyOnOrder() { reliesOnOrder_ = reusedOnOrder_ = true; }
    // For when that one order ends. True if the caller must wait for the fence, as a buffer is already in new hands.
    bool stopRelyingOnOrder(const Fence& fence);

    size_t buffers() const { return entries_.size(); }
    const Counts& counts() const { return counts_; }

private:
    struct Entry;
    using Entries = std::list<Entry>;
    // By size and flags. Equal keys keep their order, so here too the oldest is first.
    using Index = std::multimap<std::pair<size_t, cl_mem_flags>, Entries::iterator>;
    struct Entry {
        Index::iterator indexed;
        PooledBuffer buffer;
        Fence fence;
        bool relyingOnOrder;
    };

    PooledBuffer remove(Entries::iterator entry);

    // Oldest first.
    Entries entries_;
    Index index_;
    // That of the last entry to leave, which spares a loop of new Buffers one allocation each.
    Index::node_type spareNode_;
    Counts counts_;
    bool reliesOnOrder_ = false;
    bool reusedOnOrder_ = false;
};

} // namespace rindow::cl
