#pragma once

#include "array/graph/node.hpp"

#include <array>

// Convolution by its definition.
namespace rindow::signals {

// Along each of three axes, result i is the sum over the taps t of taps[t] * signal[first + i + t * step]. Terms
// outside the signal are left out. The step is 1, but along the last axis.
struct Stencil {
    using Triple = std::array<int64_t, 3>;

    int64_t count() const { return results[0] * results[1] * results[2]; }
    double terms() const { return static_cast<double>(count()) * static_cast<double>(taps[0] * taps[1] * taps[2]); }

    Triple signal;
    Triple taps;
    Triple results;
    Triple first;
    int64_t step;
};

// The arrays are stored and contiguous, and have one dtype: float32, float64, uint32 or uint64. The result is flat.
array::Array convolveOnHost(const Stencil& stencil, const array::Array& signal, const array::Array& taps);
array::Array convolveInGroups(const Stencil& stencil, const array::Array& signal, const array::Array& taps);

} // namespace rindow::signals
