#pragma once

#include "compiler/passes/bounds.hpp"
#include "compiler/passes/facts.hpp"

namespace rindow::compiler {

// What the code of a kernel may leave out, as long as its inputs lie within certain bounds.
struct Plan {
    bool has(ValueId value, Trait trait) const { return (traits[value] & trait) != 0; }
    // Whether code that follows this plan is right wherever `proven` holds.
    bool isCoveredBy(const Plan& proven) const;
    // The same, and it leaves out as much.
    bool isAsGoodAs(const Plan& proven) const;

    // For each value.
    std::vector<uint8_t> traits;
    // For each loop, the most times that it goes back to its header.
    std::vector<int64_t> rounds;
};

// Interval analysis. `inputs` has bounds for each of the function's.
Plan planFor(const Kernel& kernel, const std::vector<Interval>& inputs);

} // namespace rindow::compiler
