#pragma once

#include "array/operations/steps.hpp"

// One bin for each int from 0 on, over all elements.
namespace rindow::array {

// It waits for the greatest key.
Array bincount(const Array& keys, const Array* weights, int64_t length);
// Counts keys that are known to lie below `bins`. A key of -1 is passed over.
Array countInBins(const Array& keys, int64_t bins);

} // namespace rindow::array
