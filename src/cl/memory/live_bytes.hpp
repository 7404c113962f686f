#pragma once

#include <atomic>
#include <cstddef>

namespace rindow::cl {

// While it lives, its bytes count towards the memory that is in use outside PHP's own heap.
class LiveBytes {
public:
    explicit LiveBytes(size_t bytes) : bytes_(bytes) { sum().fetch_add(bytes, std::memory_order_relaxed); }
    ~LiveBytes() { release(); }
    LiveBytes(const LiveBytes&) = delete;
    LiveBytes& operator=(const LiveBytes&) = delete;

    void release()
    {
        sum().fetch_sub(bytes_, std::memory_order_relaxed);
        bytes_ = 0;
    }
    static size_t total() { return sum().load(std::memory_order_relaxed); }

private:
    static std::atomic<size_t>& sum()
    {
        static std::atomic<size_t> bytes{0};
        return bytes;
    }

    size_t bytes_;
};

} // namespace rindow::cl
