#pragma once

#include "array/graph/node.hpp"

// The sums and extremes of a stored array need no lanes. They are computed in the elements' own type, where those lie.
namespace rindow::host {

// True if the terms are stored, or are stored ints that a sum widens, and if they lie in long runs.
bool canReduceDirectly(const array::Array& terms, array::AxisRange axes, array::ReductionKind kind);
array::Storage reduceDirectly(const array::Array& terms, array::AxisRange axes, array::ReductionKind kind);

} // namespace rindow::host
