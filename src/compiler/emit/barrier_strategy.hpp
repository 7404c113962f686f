#pragma once

#include "compiler/passes/plan.hpp"

namespace rindow::compiler {

// How the items of a group wait for each other in one variant, and whether they can fail.
class BarrierStrategy {
public:
    enum class Style {
        // No barrier is emitted: the kernel has none, or a group has one item, for which PoCL makes better code
        // without.
        None,
        Plain,
        // An item can fail while others go on. It follows the Steering to their barrier, where all stop.
        Stopping,
        // The driver sees one work-item and no barrier. That work-item runs each item of the group in turn up to its
        // next barrier.
        TakingTurns
    };

    BarrierStrategy(const Kernel& kernel, const Plan& plan);

    // Whether an item that fails at the end of this block still has a barrier to reach.
    bool isBarrierAfter(BlockId id) const;

    // Items that take turns also do so at the top of a loop with a barrier. Else resuming would jump into the middle of
    // a loop, on which PoCL crashes.
    bool waitsAtTopOf(BlockId header) const { return takesTurns() && holdsBarrier_[header]; }

    bool takesTurns() const { return style == Style::TakingTurns; }

    Style style = Style::None;
    bool canFail = false;

private:
    bool isSimple() const;

    const Kernel& kernel_;
    // For each loop header, whether the loop has a barrier at any depth.
    std::vector<bool> holdsBarrier_;
};

} // namespace rindow::compiler
