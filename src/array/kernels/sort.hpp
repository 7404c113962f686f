#pragma once

#include "array/graph/node.hpp"
#include "array/kernels/order.hpp"

namespace rindow::kernels {

// An array that was not wanted has no node.
struct Sorted {
    array::Array values;
    array::Array indexes;
};

// These are for `count` elements in rows of that length. The first is true if comparing all pairs takes about as long
// as a launch, and the second if the rows are sorted that way.
bool isLittleToRank(const cl::Device& device, int64_t length, int64_t count);
bool sortsAtOnce(const cl::Device& device, int64_t length, int64_t count);
// Queues a stable sort along the last axis. The array is stored, contiguous and not empty, and nothing else writes it.
Sorted sortRows(const array::Array& ready, const SortWanted& wanted);

} // namespace rindow::kernels
