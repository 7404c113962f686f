#pragma once

#include "cl/core/device.hpp"
#include "support/lru_cache.hpp"

// PoCL compiles into files and maps them for good. It aborts when it can do neither, so we look first.
namespace rindow::cl {

// Throws if the driver's cache folder or this process has no room for one more compiled kernel.
void requireRoomToCompile(const char* call, const Device& device);

// The ranges that one kernel has been launched over. PoCL may compile it again for any other.
class LaunchedShapes {
public:
    void requireRoomFor(uint64_t shape, const Device& device)
    {
        if (shape != last_) {
            note(shape, device);
        }
    }

private:
    static constexpr size_t maxShapes = 4096;

    void note(uint64_t shape, const Device& device);

    uint64_t last_ = 0;
    LruCache<uint64_t, bool> seen_{maxShapes};
};

} // namespace rindow::cl
