#pragma once

#include "array/schedule/plan.hpp"

namespace rindow::schedule {

// True if the host does this kernel of a plan, whose earlier kernels have stored their nodes.
bool runsOnHost(const PlannedKernel& kernel);
// Stores its outputs. A pass over the cache costs little, so each reduction takes one of its own, and is stored too.
void runOnHost(const PlannedKernel& kernel);

} // namespace rindow::schedule
