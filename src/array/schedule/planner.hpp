#pragma once

#include "array/schedule/plan.hpp"

namespace rindow::schedule {

// Plans the kernels that store the `wanted` nodes, and all that a kernel of the caller's needs to fuse the `fused`
// arrays.
Plan planFor(const std::vector<array::NodePtr>& wanted, const std::vector<array::Array>& fused = {});

} // namespace rindow::schedule
