#pragma once

#include "array/host/ordering.hpp"

namespace rindow::host {

// True if k is so small a share of a row that choosing first is quicker than sorting all of it.
bool isWorthSifting(int64_t length, int64_t k);
// As firstInOrder(), for the rows of a stored matrix of any size, whose dtype canFlip(). The results have that shape.
Ordered bestOfRows(const array::Array& matrix, int64_t k, bool isDescending, const array::Shape& shape);

} // namespace rindow::host
