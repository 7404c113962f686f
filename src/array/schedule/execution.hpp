#pragma once

#include "array/schedule/outputs.hpp"

namespace rindow::schedule {

// Queues one kernel of a plan, whose earlier kernels have stored their nodes. Returns what it computes for each of
// outputsOf().
std::vector<array::Storage> launch(const PlannedKernel& kernel);

// Runs or queues the kernels that store these nodes, unless they are stored.
void evaluate(const std::vector<array::NodePtr>& nodes);
void evaluate(array::Node& node);
// Stores whatever a kernel could not fuse of these arrays. Call it before handing them to one. It returns the first.
array::Array fusible(const array::Array& source, const array::Array* other = nullptr);

} // namespace rindow::schedule
