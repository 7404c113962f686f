#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// A Where step that fails only for the elements that it chooses. The mask is of bools, the two sides have one dtype,
// and all broadcast to `shape`. The operands themselves keep their errors.
Array choose(const Array& mask, const Array& then, const Array& otherwise, const Shape& shape);

} // namespace rindow::array
