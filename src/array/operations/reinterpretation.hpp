#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// Returns the same bytes as another dtype, with the low ones first. The last axis grows or shrinks to hold them. It is
// a step and no view, so it is read-only: a write would not reach the source.
Array reinterpreted(const Array& source, const cl::DType& dtype);

} // namespace rindow::array
