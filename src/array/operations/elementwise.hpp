#pragma once

#include "array/operations/steps.hpp"

// The dtypes and shapes of elementwise steps. A `parameter` is what a refusal calls the second operand.
namespace rindow::array {

const cl::DType& commonOfAll(const std::vector<Operand>& parts, const cl::Device& device);

// These take a FUNCTION or an ARITHMETIC row of the table of operations. At least one operand is an array.
Array unary(Operation operation, const Array& source);
Array binary(Operation operation, const Operand& left, const Operand& right, const char* parameter,
             OriginFinder origin);
Array where(const cl::QueuePtr& queue, const Operand& mask, const Operand& then, const Operand& otherwise);
Array clip(const Array& source, const std::optional<Operand>& least, const std::optional<Operand>& most);

} // namespace rindow::array
