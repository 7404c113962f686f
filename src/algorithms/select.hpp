#pragma once

#include "array/graph/node.hpp"

namespace rindow::algorithms {

// The flat indexes at which an array of bools is true, in order. It waits for their number.
array::Array placesWhere(const array::Array& mask);

} // namespace rindow::algorithms
