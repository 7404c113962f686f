#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// Returns the elements where a mask of the same shape is true, flat and in order. It waits for their number.
array::Array keptWhere(const array::Array& mask, const array::Array& source);

} // namespace rindow::kernels
