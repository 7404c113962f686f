#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// True if a core would divide for each element to find it. Storing it in order first then takes less time.
bool hasShortRows(const array::Array& operand);
// True if it would read each element from another line of the cache, which for a mask it does twice.
bool isReadAcross(const array::Array& mask);

// Returns the elements where a mask of the same shape is true, flat and in order. It waits for their number.
array::Array keptWhere(const array::Array& mask, const array::Array& source);

} // namespace rindow::kernels
