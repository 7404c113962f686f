#pragma once

#include "array/schedule/plan.hpp"

// How the host and the device alike store what a kernel computes.
namespace rindow::schedule {

// Returns its results, and then its elements.
std::vector<Output> outputsOf(const PlannedKernel& kernel);

// Gives a node its elements, and keeps its expression if they may have failed.
void store(array::Node& node, array::Storage computed);

} // namespace rindow::schedule
