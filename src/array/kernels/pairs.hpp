#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// Computes both sides of a node for which isPendingPairs() holds, in one pass.
array::Storage computePairs(const array::NodePtr& node);

} // namespace rindow::kernels
