#pragma once

#include "array/graph/fused_expression.hpp"

// Folds with a function of two values, through a flat array that is not empty.
namespace rindow::host {

// Goes through the elements in order, from a Scalar. It gives each carry or only the last, in the Scalar's dtype.
array::Storage foldInOrder(const array::Array& source, const array::FusedExpression& combine, const array::Node& start,
                           bool keepsEach);
// For a function that takes its operands in any order.
array::Storage reduceWith(const array::Array& terms, const array::FusedExpression& combine);

} // namespace rindow::host
