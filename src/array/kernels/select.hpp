#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// The elements at which bools of the same shape are true, flat and in order. It waits for their number.
array::Array keptWhere(const array::Array& mask, const array::Array& source);

} // namespace rindow::kernels
