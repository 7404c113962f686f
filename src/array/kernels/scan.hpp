#pragma once

#include "array/kernels/reduction.hpp"

namespace rindow::kernels {

// Queues the running reduction, which is none of an index, through the axes from `first` up to `last`, of an array that
// is not empty.
array::Array scan(const array::Array& source, size_t first, size_t last, const Reduction& reduction);
// Of all the ints in `counts`, in their dtype.
array::Array runningTotals(const array::Array& counts);

} // namespace rindow::kernels
