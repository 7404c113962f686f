#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

// For each loop, whether to ask for it to be unrolled. That puts small private arrays in registers, and PoCL does not
// do it unasked. The plan must hold for any launch.
std::vector<bool> chooseUnrolling(const Kernel& kernel, const Plan& general);
// For each loop, whether it only gathers ints from consecutive elements, so that its rounds can run side by side.
// Floats are left out: asking for that lets a compiler add them in another order.
std::vector<bool> findIntReductions(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled);

} // namespace rindow::compiler
