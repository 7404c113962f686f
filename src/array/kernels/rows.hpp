#pragma once

#include "array/kernels/reduction_group.hpp"

// Reductions along rows that use each other's results, as those of softmax do. Each row is read once.
namespace rindow::kernels {

// True if the kernel suits so many rows of that length. Both are size classes.
bool suitsRowKernel(const cl::Device& device, int64_t rows, int64_t length);
// Queues the reductions one after the other, over the last axes. The terms are given the results, and keep their roots.
// Returns the outputs of the epilogue. If the terms have a root beyond those of the reductions, its elements come last.
std::vector<array::Storage> reduceRows(cl::Queue& queue, ReductionGroup& group);

} // namespace rindow::kernels
