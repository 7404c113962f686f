#pragma once

#include "array/operations/steps.hpp"

// Blocks of a pending product of two matrices, with the elementwise steps after it. Whoever needs only a little of each
// block, as topK() does, then never stores the whole.
namespace rindow::array {

// True if the source is such an expression, whose product is far larger than its sides and is needed by nothing else.
bool isLargeProduct(const Array& source);
// Returns `length` of its rows (axis 0) or columns (axis 1) as a matrix, which is computed from a smaller product.
Array partOfProduct(const Array& source, size_t axis, int64_t first, int64_t length);

} // namespace rindow::array
