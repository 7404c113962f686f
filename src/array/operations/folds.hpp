#pragma once

#include "array/operations/steps.hpp"
#include "compiler/passes/accumulation.hpp"
#include "support/function_ref.hpp"

// reduce() and scan(), which give what a loop through the elements would.
namespace rindow::array {

struct Folding {
    // The step that gives the next carry, of the start's dtype.
    FunctionRef<Array(const Array& carry, const Array& element)> next;
    // A Scalar of bool, int64 or the device's widest float.
    Array start;
    // What the form of `next` proves, and whether the user vouches that it is associative.
    std::optional<compiler::Accumulation> accumulation;
    bool isAssociative;
    // The dtype of the carries, if one is wanted for each element. If it is null, only the last is given, with no axis.
    const cl::DType* ofEach;
};

// The source is flat and not empty. It waits, where a parallel run could have gone otherwise than the loop.
Array fold(const Array& source, const Folding& folding);

} // namespace rindow::array
