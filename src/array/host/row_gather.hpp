#pragma once

#include "array/graph/node.hpp"

// A Gather whose positions come in runs, as those of take() along a leading axis do, copies each run at once.
namespace rindow::host {

// True for a pending Gather from a stored array whose runs are long enough for that to pay.
bool gathersRows(const array::Node& node);
array::Storage gatherRows(const array::Node& node);

} // namespace rindow::host
