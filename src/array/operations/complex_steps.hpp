#pragma once

#include "array/operations/complex_parts.hpp"

namespace rindow::array {

// Turns a step whose dtype or operands are complex into steps on their parts. addStep() calls it, so most operations
// need not know of complex numbers. A real operand of arithmetic has the dtype of the other's parts. It refuses a step
// that complex numbers do not have.
Array addComplexStep(const cl::DType& dtype, const Shape& shape, Node::Step step);

} // namespace rindow::array
