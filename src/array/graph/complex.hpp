#pragma once

#include "array/graph/node.hpp"

// A complex Array is a view of a real node, in which each real part is followed by its imaginary part. Its layout
// counts such pairs. Nodes, plans and kernels therefore meet only real numbers.
namespace rindow::array {

// Returns a real view of a complex array: its real parts for 0, and its imaginary parts for 1.
Array partOf(const Array& numbers, int64_t which);

// If the node is a pending Interleave of which the layout reads one part alone, this returns that operand. Else null.
const Array* partReadBy(const Node& node, const Layout& layout);
// True for a pending Interleave whose last axis tells its two parts apart, so that a kernel can store them in pairs.
bool isPendingPairs(const Node& node);
// Returns the first or the second element of each of its pairs.
Array sideOfPairs(const NodePtr& node, int64_t which);

} // namespace rindow::array
