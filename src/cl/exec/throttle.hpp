#pragma once

#include "cl/core/device.hpp"
#include "cl/exec/events.hpp"

namespace rindow::cl {

// Backpressure for one queue. Its work is counted in windows, and the host may be about two windows ahead of the
// device. Without that, the memory of every command that has not run yet would pile up.
class Throttle {
public:
    explicit Throttle(const Device& device);

    // Counts one call and its bytes. True if that ends a window.
    bool endsWindow(size_t bytes)
    {
        if (++calls_ < callsPerWindow && bytes < windowBytes_ - bytes_) {
            bytes_ += bytes;
            return false;
        }
        calls_ = bytes_ = 0;
        return true;
    }

    // Takes the end of the window that has just ended, and waits for the one before. The device keeps busy meanwhile.
    void awaitPrevious(Fence end) noexcept;

private:
    static constexpr size_t callsPerWindow = 512;

    size_t windowBytes_;
    size_t calls_ = 0;
    size_t bytes_ = 0;
    Fence previous_;
};

} // namespace rindow::cl
