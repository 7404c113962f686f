#pragma once

#include "array/host/lanes.hpp"

// The loops for the instructions of the compiler's form. They go through lanes that have failed or that wait elsewhere
// too, so none may trap, whatever its operands.
namespace rindow::host {

// Returns the loop for a scalar instruction that reads no memory, or null if it gives its first operand.
Loop loopFor(const compiler::Function& function, const compiler::Instruction& made);
// Returns the loop that flags the lanes in which an instruction with a fault fails.
Loop failureLoopFor(const compiler::Function& function, const compiler::Instruction& made);
// As a cast in PHP.
Loop conversionLoop(compiler::Type from, compiler::Type to);
// (flag, then, else)
Loop selectionLoop(compiler::Type type);

} // namespace rindow::host
