#pragma once

#include "algorithms/reduction.hpp"

// Counts and reductions for each int key from 0 up to `bins`; other keys are passed over. No array is empty.
namespace rindow::algorithms {

// With more, it is better to sort.
int64_t mostBinsOn(const cl::Device& device, int64_t count);

array::Array countByKey(const array::Array& keys, int64_t bins);
// The values have the keys' shape. A bin without any has the neutral value.
array::Array reduceByKey(const array::Array& keys, const array::Array& values, int64_t bins,
                         const Reduction& reduction);

} // namespace rindow::algorithms
