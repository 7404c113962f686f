#pragma once

#include "array/graph/node.hpp"

// Reductions and scans of the kinds that need no callback. No array is empty. The order of a sum depends only on the
// lengths, and not on how its terms are read.
namespace rindow::host {

// The result has the dtype of the terms, or int64 for an index.
array::Storage reduce(const array::Array& terms, array::AxisRange axes, array::ReductionKind kind);
array::Storage scan(const array::Array& terms, array::AxisRange axes, array::ReductionKind kind);
// Keys outside the bins are passed over, and a bin without any has the neutral value. Without values it counts.
array::Storage reduceByKey(const array::Array& keys, const array::Array* values, int64_t bins,
                           array::ReductionKind kind);
// The same for a row of values for each key, all of which lie within the bins.
array::Storage reduceRowsByKey(const array::Array& keys, const array::Array& rows, int64_t bins,
                               array::ReductionKind kind);
// Reduces from each of the rising `starts` up to the next.
array::Storage reduceSpans(const array::Array& values, const array::Array& starts, array::ReductionKind kind);

} // namespace rindow::host
