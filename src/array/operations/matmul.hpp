#pragma once

#include "array/operations/steps.hpp"

namespace rindow::array {

// The product of two vectors has no axis.
Array matmul(const Array& source, const Operand& other);

} // namespace rindow::array
