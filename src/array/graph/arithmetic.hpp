#pragma once

#include "array/graph/operation.hpp"
#include "compiler/ir/builder.hpp"

// The code of elementwise operations. Each result is rounded or wrapped to its dtype, as if it were stored.
namespace rindow::array {

// Returns the type that holds an element of that dtype in a variable.
inline compiler::Type typeFor(const cl::DType& dtype)
{
    if (dtype.isFloating()) {
        return dtype.size == sizeof(double) ? compiler::Type::Float64 : compiler::Type::Float32;
    }
    return dtype.kind == cl::NumberKind::Bool ? compiler::Type::Bool : compiler::Type::Int;
}

compiler::ValueId addCast(compiler::Builder& builder, compiler::ValueId value, const cl::DType& from,
                          const cl::DType& to);
// The two dtypes have one size.
compiler::ValueId addReinterpretation(compiler::Builder& builder, compiler::ValueId value, const cl::DType& from,
                                      const cl::DType& to);
// Adds the code of a FUNCTION or an ARITHMETIC row, whose first operand has `dtype`.
compiler::ValueId addArithmetic(compiler::Builder& builder, Operation operation, const cl::DType& dtype,
                                const std::vector<compiler::ValueId>& operands);

} // namespace rindow::array
