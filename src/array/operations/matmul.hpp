#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// Of two vectors, the result has no axis.
Array matmul(const Array& source, const Operand& other);

} // namespace rindow::array
