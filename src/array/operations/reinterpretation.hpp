#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// Returns a view of the same bytes as another dtype. The last axis grows or shrinks to hold them.
Array reinterpreted(const Array& source, const cl::DType& dtype);

} // namespace rindow::array
