#pragma once

#include "array/kernels/sort.hpp"

namespace rindow::kernels {

// True if so few are wanted, of so many rows that are so short, that one item is the quickest for each.
bool suitsInsertion(const array::Array& source, int64_t k);

// Returns the first k of each row in order, as [rows, k]. The array's expression is computed where it is read. It is
// not empty and no float16.
Sorted bestByInsertion(const array::Array& source, int64_t k, bool isDescending);

} // namespace rindow::kernels
