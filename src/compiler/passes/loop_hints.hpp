#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

// For each loop, whether to ask for it to be unrolled. That puts small private arrays in registers, and PoCL does not
// do it unasked. The plan must hold for any launch.
std::vector<bool> chooseUnrolling(const Kernel& kernel, const Plan& general);

// What a long loop with no rolled loop, branch, check or store within it may be asked for.
enum class Sweep : uint8_t {
    None,
    // It is too large for a GPU's compiler to overlap the loads of several rounds unasked.
    Overlap,
    // It gathers ints from consecutive elements, so that its rounds can run side by side. Floats are left out: asking
    // lets a compiler add them in another order.
    Vectorise
};

// For each loop.
std::vector<Sweep> findSweeps(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled);

} // namespace rindow::compiler
