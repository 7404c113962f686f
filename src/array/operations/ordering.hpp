#pragma once

#include "array/kernels/sort.hpp"
#include "array/operations/steps.hpp"

// Sorts along the last axis. NaN comes last, and equal elements keep their order.
namespace rindow::array {

// Long rows of wide ints wait for their range, unless it is given.
kernels::Sorted sorted(const Array& source, kernels::SortWanted wanted);
kernels::Sorted topK(const Array& source, int64_t k, bool largest);
// Searches the flattened source.
Array searchSorted(const Array& source, const Operand& values);

} // namespace rindow::array
