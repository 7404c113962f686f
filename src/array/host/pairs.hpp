#pragma once

#include "array/graph/node.hpp"

namespace rindow::host {

// Computes both sides of a node for which isPendingPairs() holds.
array::Storage computePairs(const array::NodePtr& node);

} // namespace rindow::host
