#pragma once

#include "array/graph/node.hpp"

namespace rindow::array {

// Returns an elementwise operation in terms of the parts, or nothing if complex numbers do not have it. With one
// operand, `right` is the same as `left`. One of two may be real.
std::optional<Array> complexArithmetic(Operation operation, const Array& left, const Array& right);

} // namespace rindow::array
