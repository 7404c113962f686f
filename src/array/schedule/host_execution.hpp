#pragma once

#include "array/schedule/plan.hpp"

namespace rindow::schedule {

// True if some kernel is not small, so that the plan runs WithinLargeWork.
bool hasLargeWork(const Plan& plan);
// True if the host does this kernel of a plan, whose earlier kernels have stored their nodes.
bool runsOnHost(const PlannedKernel& kernel);
// Returns the costly steps and the gathers of rows that are best stored before runOnHost().
std::vector<array::NodePtr> sharedStepsOf(const PlannedKernel& kernel);
// Stores its outputs. A pass over the cache costs little, so each reduction takes one of its own, and is stored too.
void runOnHost(const PlannedKernel& kernel);

} // namespace rindow::schedule
