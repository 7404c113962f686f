#pragma once

#include "array/operations/complex_parts.hpp"
#include "array/operations/steps.hpp"
#include "support/function_ref.hpp"

// The operations that are particular to complex numbers.
namespace rindow::array {

// The two operands are real. Two numbers give one element.
Array complexFrom(const cl::QueuePtr& queue, const Operand& real, const Operand& imag);
Array conjugated(const Array& source);
Array angleOf(const Array& source);
// Extends a product of real arrays, such as matmul, to sides of which one or both are complex.
Array complexProduct(const Array& left, const Array& right, FunctionRef<Array(const Array&, const Array&)> bilinear);

} // namespace rindow::array
