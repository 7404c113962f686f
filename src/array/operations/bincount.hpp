#pragma once

#include "array/operations/steps.hpp"

// One bin for each int from 0 on, over all elements.
namespace rindow::array {

// It waits.
Array bincount(const Array& keys, const Array* weights, int64_t length);
// For keys that are known to lie below `bins`, or to be -1 for none.
Array countInBins(const Array& keys, int64_t bins);

} // namespace rindow::array
