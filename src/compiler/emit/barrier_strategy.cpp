#include "compiler/emit/barrier_strategy.hpp"

namespace rindow::compiler {

BarrierStrategy::BarrierStrategy(const Kernel& kernel, const Plan& plan)
    : kernel_(kernel), holdsBarrier_(kernel.function.blocks.size())
{
    const Function& function = kernel.function;
    bool failsAlone = false;
    bool failsBeforeBarrier = false;
    for (const BlockId id : kernel.flow.order) {
        const Block& block = function.blocks[id];
        bool isBarrierAhead = isBarrierAfter(id);
        const auto note = [&](bool isAlone) {
            canFail = true;
            failsBeforeBarrier = failsBeforeBarrier || isBarrierAhead;
            failsAlone = failsAlone || (isAlone && isBarrierAhead);
        };
        if (block.terminator == Terminator::Throw) {
            note(true);
        }
        for (auto value = block.values.rbegin(); value != block.values.rend(); ++value) {
            if (function[*value].fault != none && !plan.has(*value, Safe)) {
                note(!kernel.steers(*value));
            }
            isBarrierAhead = isBarrierAhead || function[*value].isBarrier();
            for (BlockId loop = kernel.flow.loopOf[id]; function[*value].isBarrier() && loop != none;
                 loop = kernel.flow.outerLoop[loop]) {
                holdsBarrier_[loop] = true;
            }
        }
    }
    if (!kernel.steering.hasBarriers || function.groupItems == 1) {
        return;
    }
    if (function.workarounds.simpleBarriers && (failsBeforeBarrier || !isSimple())) {
        style = Style::TakingTurns;
    } else {
        style = failsAlone ? Style::Stopping : Style::Plain;
    }
}

// True if barriers depend on no branch but the test at the top of one loop, which PoCL compiles correctly.
bool BarrierStrategy::isSimple() const
{
    const std::vector<BlockId>& blocks = kernel_.flow.order;
    const auto steers = [this](BlockId block) { return kernel_.steering.branchSteers[block]; };
    const auto first = std::find_if(blocks.begin(), blocks.end(), steers);
    return first == blocks.end() || (kernel_.flow.isHeader(*first) && std::none_of(first + 1, blocks.end(), steers));
}

bool BarrierStrategy::isBarrierAfter(BlockId id) const
{
    const Steering& steering = kernel_.steering;
    if (!steering.hasBarriers) {
        return false;
    }
    if (!steering.isCommon[id]) {
        return steering.escapes[id].to != none && steering.barrierAhead[steering.escapes[id].to];
    }
    const std::vector<BlockId>& next = kernel_.function.blocks[id].successors;
    return std::any_of(next.begin(), next.end(), [&](BlockId block) { return steering.barrierAhead[block]; });
}

} // namespace rindow::compiler
