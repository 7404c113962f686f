#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

// For each loop, whether to ask for it to be unrolled. That puts small private arrays in registers, and PoCL does not
// do it unasked. The plan must hold for any launch.
std::vector<bool> chooseUnrolling(const Kernel& kernel, const Plan& general);

} // namespace rindow::compiler
