#pragma once

#include "compiler/ir/flow.hpp"

// A dead end is code from which an item can only fail: it reaches no barrier, and does not return.
namespace rindow::compiler {

// For each block, whether a barrier lies in it or ahead of it.
std::vector<bool> findBarriersAhead(const Function& function);
std::vector<bool> findDeadEnds(const Function& function);
// Gives each way into a dead end its own copy, so that a failed item knows where it came from.
void separateDeadEnds(Function& function);

} // namespace rindow::compiler
