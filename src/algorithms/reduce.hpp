#pragma once

#include "array/graph/recipe.hpp"

namespace rindow::algorithms {

struct Reduction {
    // An index is that of the first such element. NaN comes before any number, whichever the order.
    enum class Kind : uint8_t { Sum, Product, Least, Greatest, IndexOfLeast, IndexOfGreatest, Callback };

    Kind kind;
    // Of the result.
    const cl::DType* dtype;
    // A sum of floats is divided by this, before any root is taken.
    double divisor = 1;
    bool takesRoot = false;
    // For a Callback: what combines two values, and the bytes of its neutral one.
    const array::Recipe* combine = nullptr;
    uint64_t initial = 0;
};

// Queues the reduction of the axes from `first` up to `last`, of an array that is not empty. It computes in the
// source's dtype, which for sums and products of ints has 64 bits.
array::Storage reduce(const array::Array& source, size_t first, size_t last, const Reduction& reduction);

} // namespace rindow::algorithms
