#pragma once

#include "compiler/ir/flow.hpp"

namespace rindow::compiler {

// How an item that has failed still gets to the barrier where its group waits, and where they all stop. It computes
// only what steers the group, which is the same for every item, and skips the rest.
struct Steering {
    // The edge by which an item leaves the code that it skips.
    struct Escape {
        BlockId from = none;
        BlockId to = none;
    };

    // If this is false, the vectors below are empty.
    bool hasBarriers = false;
    // For each value, whether it decides which barriers the group reaches.
    std::vector<bool> steers;
    // For each block: whether its branch steers; whether failed items pass through it; whether a barrier is to come.
    std::vector<bool> branchSteers;
    std::vector<bool> isCommon;
    std::vector<bool> barrierAhead;
    std::vector<Escape> escapes;
};

// Refuses a barrier that some items of a group might skip.
Steering analyseBarriers(Function& function);

} // namespace rindow::compiler
