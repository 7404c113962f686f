#pragma once

#include "array/graph/fused_expression.hpp"
#include "array/kernels/definitions.hpp"

namespace rindow::kernels {

// How two values become one.
struct Reduction {
    using Kind = array::ReductionKind;

    // Returns the dtype in which it computes, for such elements.
    const cl::DType& workingType(const cl::DType& source) const;
    // Returns the bytes of the value that changes no other.
    uint64_t neutral(const cl::DType& working) const;
    // Returns what two values `a` and `b` give, in C. For an index, it is the test of whether `b` comes before `a`.
    const char* merged() const;
    // Defines VALUE and MERGED(a, b).
    Definitions definitions(const cl::DType& working) const;

    Kind kind;
    // The dtype of the result.
    const cl::DType* dtype;
    // For a Callback: what combines two values in any order, and the bytes of its neutral value.
    const array::FusedExpression* combine = nullptr;
    uint64_t initial = 0;
};

uint64_t bytesOfNumber(double number, const cl::DType& dtype);

} // namespace rindow::kernels
