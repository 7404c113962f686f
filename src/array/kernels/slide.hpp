#pragma once

#include "array/kernels/reduction.hpp"

// The total of each sliding window, for a device that works in groups.
namespace rindow::kernels {

constexpr int64_t maxSlidingTaps = 256;

// False where a plain reduction is as quick, as it is for short rows.
bool canSlide(const cl::Device& device, int64_t length);
// Each window has `taps` neighbours along the axis, after which all axes have the length 1. The kind gives no index.
array::Array slidingTotals(const array::Array& source, size_t axis, int64_t taps, Reduction::Kind kind);

} // namespace rindow::kernels
