#pragma once

#include "array/graph/node.hpp"

// Sums of floats for more keys than a GPU has bins in local memory.
namespace rindow::kernels {

// Returns the most bins for so many terms, or 0 if the device lacks what it takes.
int64_t maxFixedPointBinsOn(const cl::Device& device, int64_t count);
// Returns float64. The terms have the keys' shape, and keys outside the bins are passed over.
array::Array sumInFixedPoint(const array::Array& keys, const array::Array& terms, int64_t bins);

} // namespace rindow::kernels
