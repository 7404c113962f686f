#pragma once

#include "array/schedule/plan.hpp"

// How the host and the device alike store what a kernel computes.
namespace rindow::schedule {

// Returns its results, and then its elements.
std::vector<Output> outputsOf(const PlannedKernel& kernel);

// Gives a node its elements, and keeps its expression if they may have failed.
void store(array::Node& node, array::Storage computed);
using ElementWriter = array::PendingErrors (*)(const array::Array& target, const array::Array& value);
// Writes each part of a Join into its place in `room`.
array::Storage joinParts(const array::Node& join, array::Storage room, ElementWriter write);

} // namespace rindow::schedule
