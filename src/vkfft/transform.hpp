#pragma once

#include <cstdint>

namespace rindow::vkfft {

// Fourier transforms along the middle axis of the contiguous shape [outer, length, inner]. An inverse divides by the
// length.
struct Transform {
    int64_t outer;
    int64_t length;
    int64_t inner;
    bool isDouble;
    bool isInverse;
    // The signal is real, and its spectrum has `length / 2 + 1` elements. Then the length is even, and `inner` is 1.
    bool isReal;
};

} // namespace rindow::vkfft
