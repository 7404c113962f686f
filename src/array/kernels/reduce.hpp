#pragma once

#include "array/kernels/reduction_group.hpp"

// Reductions over any axes that lie side by side. No array is empty.
namespace rindow::kernels {

// Queues the reductions of a group, and returns the outputs of its epilogue.
std::vector<array::Storage> reduce(cl::Queue& queue, ReductionGroup& group);
// The same, for a group whose terms another kernel has already reduced to `length` Parts for each result.
std::vector<array::Storage> reduceParts(cl::Queue& queue, const ReductionGroup& group, array::Storage parts,
                                        int64_t length);
// Queues one reduction with no epilogue. It computes in the source's dtype, but sums and products of ints in 64 bits.
array::Storage reduce(const array::Array& source, size_t first, size_t last, const Reduction& reduction);

} // namespace rindow::kernels
