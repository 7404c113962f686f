#pragma once

#include "array/graph/node.hpp"

// Beside a CPU device the host can work in the device's own memory. It then takes over some work that is not small,
// for which a kernel gains nothing by being compiled and loses by being launched.
namespace rindow::host {

// True if the value is a mere copy, which the host is to put into that place.
bool canCopyInPlace(const array::Layout& place, const array::Array& value);
// True for a lone direct step, which is over almost as soon as a launch would be.
bool canComputeInPlace(const array::Node::Step& step);
// True for the sums and extremes of stored arrays that would share a kernel.
bool canReduceInPlace(const std::vector<array::NodePtr>& reductions);
// The sides are as host::multiply() takes them.
bool canMultiplyInPlace(const array::Array& left, const array::Array& right, int64_t results);

} // namespace rindow::host
