#pragma once

#include "array/kernels/reduction.hpp"

namespace rindow::kernels {

// Queues a scan through the axes from `first` up to `last`. The array is not empty, and the reduction is no Argmin or
// Argmax.
array::Array scan(const array::Array& source, size_t first, size_t last, const Reduction& reduction);
// Queues the running sum of all the ints in `counts`, in their own dtype.
array::Array runningTotals(const array::Array& counts);

} // namespace rindow::kernels
