#pragma once

#include "compiler/passes/bounds.hpp"
#include "compiler/passes/facts.hpp"

namespace rindow::compiler {

// What the code of a kernel may leave out, as long as its inputs lie within certain bounds.
struct Plan {
    bool has(ValueId value, Trait trait) const { return (traits[value] & trait) != 0; }
    // Whether code that follows this plan is right wherever `proven` holds.
    bool isCoveredBy(const Plan& proven) const;
    // Whether this plan is covered by `proven`, and also leaves out all that `proven` would.
    bool isAsGoodAs(const Plan& proven) const;

    // The Trait bits of each value.
    std::vector<uint8_t> traits;
    // For each loop header, an upper bound on how often its back edges are taken.
    std::vector<int64_t> rounds;
};

// Runs the interval analysis. `inputs` has the bounds of each input of the function.
Plan planFor(const Kernel& kernel, const std::vector<Interval>& inputs);
// The bounds that it finds for each value; empty for one that no item computes.
std::vector<Interval> boundsFor(const Kernel& kernel, const std::vector<Interval>& inputs);

} // namespace rindow::compiler
