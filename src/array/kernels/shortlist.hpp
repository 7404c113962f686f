#pragma once

#include "array/kernels/sort.hpp"

namespace rindow::kernels {

// Whether the device works in groups, and one of those has room to rank the best k.
bool canShortlist(const cl::Device& device, int64_t k);

// Returns the first k of each row in order, as [rows, k]. The array's expression is computed where it is read. It is
// not empty and no float16.
Sorted shortlist(const array::Array& source, int64_t k, bool isDescending);

} // namespace rindow::kernels
