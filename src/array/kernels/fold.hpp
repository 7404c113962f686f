#pragma once

#include "array/graph/fused_expression.hpp"

namespace rindow::kernels {

// A left fold through a flat array that is not empty.
struct Fold {
    // An expression of the carry and an element.
    const array::FusedExpression& combine;
    // The Scalar that is the first carry.
    const array::Node& start;
    // That of the carries after each element, if those are wanted. Else only the last one is given, with no axis.
    const cl::DType* ofEach;
};

// One element after the other. It may wait, between the parts of a long array.
array::Array foldInOrder(const array::Array& source, const Fold& fold);
// In parallel, for a `combine` that is associative and a source with the carry's dtype.
array::Array foldAssociatively(const array::Array& source, const Fold& fold);

} // namespace rindow::kernels
