#pragma once

#include "cl/exec/events.hpp"

#include <deque>

namespace rindow::cl {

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
    Handle<cl_mem> take(cl_mem_flags flags, size_t size);
    // Without a fence, the buffer is safe to reuse only behind its old commands in the one in-order queue.
    void put(Handle<cl_mem> buffer, cl_mem_flags flags, size_t size, Fence fence, bool relyingOnOrder);
    // Returns the bytes freed.
    size_t trim(size_t keepBytes, size_t keepBuffers = SIZE_MAX);

    bool reliesOnOrder() const { return reliesOnOrder_; }
    // For when that one order ends. True if the caller must wait for the fence, as a buffer is already in new hands.
    bool stopRelyingOnOrder(const Fence& fence);

    size_t buffers() const { return entries_.size(); }
    const Counts& counts() const { return counts_; }

private:
    struct Entry {
        size_t size;
        cl_mem_flags flags;
        Handle<cl_mem> buffer;
        Fence fence;
        bool relyingOnOrder;
    };

    // Oldest first.
    std::deque<Entry> entries_;
    Counts counts_;
    bool reliesOnOrder_ = false;
    bool reusedOnOrder_ = false;
};

} // namespace rindow::cl
