#pragma once

#include "array/schedule/plan.hpp"

namespace rindow::schedule {

// Queues one kernel of a plan, whose earlier kernels have stored their nodes. Returns what it computes for each of its
// results, and then for its elements.
std::vector<array::Storage> launch(const PlannedKernel& kernel);
// Returns its outputs in that order.
std::vector<Output> outputsOf(const PlannedKernel& kernel);

// Gives a node its elements, and keeps its expression if they may have failed.
void store(array::Node& node, array::Storage computed);
using ElementWriter = array::PendingErrors (*)(const array::Array& target, const array::Array& value);
// Writes each part of a Join into its place in `room`.
array::Storage joinParts(const array::Node& join, array::Storage room, ElementWriter write);

// Runs or queues the kernels that store these nodes, unless they are stored.
void evaluate(const std::vector<array::NodePtr>& nodes);
void evaluate(array::Node& node);
// Stores whatever a kernel could not fuse of these arrays. Call it before handing them to one. It returns the first.
array::Array fusible(const array::Array& source, const array::Array* other = nullptr);

} // namespace rindow::schedule
