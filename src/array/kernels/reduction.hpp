#pragma once

#include "array/graph/fused_expression.hpp"

namespace rindow::kernels {

// How two values become one.
struct Reduction {
    // An index is that of the first such element. NaN comes before any number, whichever the order.
    enum class Kind : uint8_t { Sum, Product, Least, Greatest, IndexOfLeast, IndexOfGreatest, Callback };

    // What it computes in, for such elements.
    const cl::DType& workingType(const cl::DType& source) const;
    // The bytes of the value that changes no other.
    uint64_t neutral(const cl::DType& working) const;
    // Defines VALUE and MERGED(left, right), for all kinds but those of an index.
    std::string definitions(const cl::DType& working) const;

    Kind kind;
    // Of the result.
    const cl::DType* dtype;
    // A sum of floats is divided by this, before any root is taken.
    double divisor = 1;
    bool takesRoot = false;
    // For a Callback: what combines two values in any order, and the bytes of its neutral one.
    const array::FusedExpression* combine = nullptr;
    uint64_t initial = 0;
};

uint64_t bytesOfNumber(double number, const cl::DType& dtype);

} // namespace rindow::kernels
