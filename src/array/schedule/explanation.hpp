#pragma once

#include "array/graph/node.hpp"

namespace rindow::schedule {

// Returns the plan that would store the node, in words. It launches nothing, and leaves the graph as it was.
std::string explain(const array::NodePtr& node, bool withSource);

} // namespace rindow::schedule
