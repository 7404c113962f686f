#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

// For each loop, whether to ask for it to be unrolled. That puts small private arrays in registers, and PoCL does not
// do it unasked. The plan must hold for any launch.
std::vector<bool> chooseUnrolling(const Kernel& kernel, const Plan& general);

// What to ask of the driver's compiler for a long loop that holds no rolled loop, branch, check or store.
enum class LoopHint : uint8_t {
    None,
    // The body is so large that a GPU's compiler would not overlap the loads of several iterations unasked.
    Interleave,
    // It gathers ints from consecutive elements, so that its rounds can run side by side. Floats are left out: asking
    // lets a compiler add them in another order.
    Vectorise
};

// Returns a hint for each loop, by its header.
std::vector<LoopHint> chooseLoopHints(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled);

} // namespace rindow::compiler
