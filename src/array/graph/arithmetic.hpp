#pragma once

#include "array/graph/operation.hpp"
#include "compiler/ir/builder.hpp"

// What NumPy computes for one element, in the compiler's terms. A float16 is held as a float32, and a uint64 as the int
// with its bits.
namespace rindow::array {

compiler::Type typeFor(const cl::DType& dtype);

compiler::ValueId addCast(compiler::Builder& builder, compiler::ValueId value, const cl::DType& from,
                          const cl::DType& to);
// For the operations from Negate to NotEqual, on operands of that dtype. The result is rounded or wrapped to it.
compiler::ValueId addArithmetic(compiler::Builder& builder, Operation operation, uint32_t detail,
                                const cl::DType& dtype, const std::vector<compiler::ValueId>& operands);

} // namespace rindow::array
