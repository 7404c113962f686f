#pragma once

#include "array/graph/fused_expression.hpp"

namespace rindow::kernels {

// A left fold through a flat array that is not empty.
struct Fold {
    // An expression of the carry and an element.
    const array::FusedExpression& combine;
    // The Scalar that is the first carry.
    const array::Node& start;
    // The dtype of the carries, if one is wanted for each element. If it is null, only the last is given, with no axis.
    const cl::DType* ofEach;
};

// Folds one element after the other. It may wait between the parts of a long array.
array::Array foldInOrder(const array::Array& source, const Fold& fold);
// Folds in parallel. `combine` must be associative, and the source must have the carry's dtype.
array::Array foldAssociatively(const array::Array& source, const Fold& fold);

} // namespace rindow::kernels
