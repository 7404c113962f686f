#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

// How the items of a group wait for each other in one variant, and whether they can fail.
class Waiting {
public:
    enum class Style {
        // There is no barrier, or only one item, for which PoCL makes better code without.
        Never,
        Plain,
        // An item can fail while others go on. It follows the Steering to their barrier, where all stop.
        Stopping,
        // The driver sees one item and no barrier. That runs each of the group up to its next barrier, again and again.
        InTurn
    };

    Waiting(const Kernel& kernel, const Plan& plan);

    // For an item that fails after the last barrier of a block.
    bool isBarrierAfter(BlockId id) const;

    // Items that take turns also do so at the top of a loop with a barrier. Else resuming would jump into the middle of
    // a loop, on which PoCL crashes.
    bool waitsAtTopOf(BlockId header) const { return takesTurns() && holdsBarrier_[header]; }

    bool takesTurns() const { return style == Style::InTurn; }

    Style style = Style::Never;
    bool canFail = false;

private:
    bool isSimple() const;

    const Kernel& kernel_;
    // For each loop.
    std::vector<bool> holdsBarrier_;
};

} // namespace rindow::compiler
