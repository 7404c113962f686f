#pragma once

#include "array/kernels/reduction.hpp"

namespace rindow::kernels {

// Reduces from each of the rising `starts` up to the next, in a time that does not depend on their distances.
// Both arrays are whole, stored and flat. The values have the result's dtype, which is no float16.
array::Array reduceSpans(array::Array values, const array::Array& starts, const Reduction& reduction);

} // namespace rindow::kernels
