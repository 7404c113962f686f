#pragma once

#include "array/host/placement.hpp"
#include "array/schedule/plan.hpp"

namespace rindow::schedule {

// Says where the kernels of one plan run. Once a GPU has one, the later ones stay there and spare a wait.
class PlanPlacement {
public:
    // The earlier kernels have stored their nodes.
    bool isNextForHost(const PlannedKernel& kernel);

private:
    std::optional<host::WithinLargeWork> afterLaunch_;
};

// Returns the costly steps that are best stored before runOnHost(), operands before their readers.
std::vector<array::NodePtr> sharedStepsOf(const PlannedKernel& kernel);
// Stores its outputs. A pass over the cache costs little, so each reduction takes one of its own, and is stored too.
void runOnHost(const PlannedKernel& kernel);

} // namespace rindow::schedule
