#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// For each value, how many elements of `sorted` are less. Both have one dtype, and neither is empty.
array::Array countLess(const array::Array& sorted, const array::Array& values);

} // namespace rindow::kernels
