#pragma once

#include "array/kernels/reduction.hpp"

namespace rindow::kernels {

// Queues the reduction of the axes from `first` up to `last`, of an array that is not empty. It computes in the
// source's dtype, which for sums and products of ints has 64 bits.
array::Storage reduce(const array::Array& source, size_t first, size_t last, const Reduction& reduction);

} // namespace rindow::kernels
