#pragma once

#include "compiler/passes/facts.hpp"

namespace rindow::compiler {

// A literal array, which lies in constant memory.
bool isTable(const Function& function, ValueId value);

// For each private array, the one whose memory it uses. A changed array takes over the memory of the old one, unless
// that is still needed: so PHP's value semantics cost a copy only where PHP makes one.
std::vector<ValueId> shareStorage(const Kernel& kernel);

} // namespace rindow::compiler
