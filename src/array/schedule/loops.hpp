#pragma once

#include "array/graph/node.hpp"

// Finding the variables of the program's loops. A graph that grew with each round would meet a new kernel at each cut.
namespace rindow::schedule {

// Gives a new node its site, and marks the variables of a loop that this shows. Returns those that it has marked.
std::vector<array::Node*> findLoopState(array::Node& node, const void* site);
// True if a loop's variable should be stored now. It need not while its rounds can fuse with each other.
bool endsRound(const array::Node& variable);

} // namespace rindow::schedule
