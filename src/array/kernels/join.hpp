#pragma once

#include "array/graph/node.hpp"

namespace rindow::kernels {

// The elements of a Join. A command takes a GPU longer than a small part does, so several share one.
array::Storage computeJoin(const array::Node& join);

} // namespace rindow::kernels
