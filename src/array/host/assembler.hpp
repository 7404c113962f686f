#pragma once

#include "array/host/program.hpp"

namespace rindow::host {

// Fills in all of a program but its faults.
void assemble(compiler::Function routine, Program& program);

} // namespace rindow::host
