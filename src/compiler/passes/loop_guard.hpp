#pragma once

#include "compiler/ir/builder.hpp"

namespace rindow::compiler {

// For a driver that cuts loops short once a work-item has run too many rounds: makes such an item fail at its end.
void guardLoops(Builder& builder);
// True if the emitted code may have a loop, as copies of arrays and float atomics do too.
bool mayLoop(const Function& function);

} // namespace rindow::compiler
