#include "compiler/passes/barriers.hpp"

#include "compiler/passes/dead_ends.hpp"

#include <algorithm>

namespace rindow::compiler {
namespace {

// The blocks that are control-dependent on one branch, which decides whether they run and how often.
struct Region {
    BlockId branch;
    // Sorted, for binary search.
    std::vector<BlockId> blocks;
    // The phis of the branch's post-dominator whose value depends on the path taken.
    std::vector<ValueId> choices;
    ValueId barrier = none;
};

class BarrierAnalysis {
public:
    explicit BarrierAnalysis(const Function& function)
        : function_(function), flow_(function), isDeadEnd_(findDeadEnds(function)), count_(function.blocks.size())
    {
        findRegions();
    }

    void requireUniformBarriers() const
    {
        std::vector<bool> isDivergent(function_.values.size());
        std::vector<bool> isDone(regions_.size());
        for (bool changed = true; changed;) {
            changed = false;
            const auto mark = [&](ValueId value) {
                changed = changed || !isDivergent[value];
                isDivergent[value] = true;
            };
            for (const BlockId block : flow_.order) {
                forEachValue(block, [&](ValueId value) {
                    if (divergesByItself(function_[value], isDivergent)) {
                        mark(value);
                    }
                });
                const uint32_t region = regionOf_[block];
                if (region != none && !isDone[region] && isDivergent[function_.blocks[block].operand]) {
                    isDone[region] = true;
                    refuseAnyBarrier(regions_[region]);
                    forEachControlDependent(regions_[region], mark);
                }
            }
        }
    }

    void findSteering(Steering& steering) const
    {
        steering.steers.resize(function_.values.size());
        steering.branchSteers.resize(count_);
        for (bool changed = true; changed;) {
            changed = false;
            for (auto region = regions_.rbegin(); region != regions_.rend(); ++region) {
                if (!steering.branchSteers[region->branch] && decidesSteering(*region, steering)) {
                    changed = steering.branchSteers[region->branch] = true;
                    markSteering(function_.blocks[region->branch].operand, steering.steers);
                }
            }
        }
        steering.isCommon = isDeadEnd_;
        steering.isCommon.flip();
        for (const Region& region : regions_) {
            for (const BlockId block : region.blocks) {
                steering.isCommon[block] = steering.isCommon[block] && steering.branchSteers[region.branch];
            }
        }
        findEscapes(steering);
    }

private:
    template <class Visit>
    void forEachValue(BlockId block, const Visit& visit) const
    {
        std::for_each(function_.blocks[block].phis.begin(), function_.blocks[block].phis.end(), visit);
        std::for_each(function_.blocks[block].values.begin(), function_.blocks[block].values.end(), visit);
    }

    template <class Visit>
    void forEachControlDependent(const Region& region, const Visit& visit) const
    {
        std::for_each(region.choices.begin(), region.choices.end(), visit);
        for (const BlockId block : region.blocks) {
            forEachValue(block, visit);
        }
    }

    // The reverse control-flow graph, for post-dominators. It leaves out dead ends, and adds one exit as its last
    // block.
    Graph reverseGraph() const
    {
        Graph graph(count_ + 1);
        std::vector<bool> reachesExit(count_);
        const auto addExit = [&](BlockId last) {
            graph[count_].push_back(last);
            for (std::vector<BlockId> pending{last}; !pending.empty();) {
                const BlockId block = pending.back();
                pending.pop_back();
                if (!reachesExit[block]) {
                    reachesExit[block] = true;
                    graph[block] = flow_.predecessors[block];
                    pending.insert(pending.end(), graph[block].begin(), graph[block].end());
                }
            }
        };
        const auto isOpen = [this](BlockId block) { return !isDeadEnd_[block]; };
        for (const BlockId block : flow_.order) {
            const std::vector<BlockId>& next = function_.blocks[block].successors;
            if (isOpen(block) && std::none_of(next.begin(), next.end(), isOpen)) {
                addExit(block);
            }
        }
        // A loop that only a failure ends counts as ending at its header.
        for (auto block = flow_.order.rbegin(); block != flow_.order.rend(); ++block) {
            if (isOpen(*block) && !reachesExit[*block] && flow_.isHeader(*block) &&
                (flow_.outerLoop[*block] == none || isEndless(*block))) {
                addExit(*block);
            }
        }
        return graph;
    }

    bool isEndless(BlockId header) const
    {
        return std::none_of(flow_.order.begin(), flow_.order.end(), [&](BlockId block) {
            return !isDeadEnd_[block] && !flow_.isInLoop(block, header) && flow_.isInLoop(flow_.idom[block], header);
        });
    }

    void findRegions()
    {
        const Dominators postDominators(reverseGraph(), static_cast<BlockId>(count_));
        regionOf_.assign(count_, none);
        std::vector<BlockId> seenBy(count_, none);
        for (const BlockId branch : flow_.order) {
            const Block& block = function_.blocks[branch];
            if (block.terminator != Terminator::Branch || isDeadEnd_[block.successors[0]] ||
                isDeadEnd_[block.successors[1]]) {
                continue;
            }
            regionOf_[branch] = static_cast<uint32_t>(regions_.size());
            Region& region = regions_.emplace_back(Region{branch, {}, {}});
            const BlockId postDominator = postDominators.idom[branch];
            for (std::vector<BlockId> pending = block.successors; !pending.empty();) {
                const BlockId inner = pending.back();
                pending.pop_back();
                if (inner != postDominator && !isDeadEnd_[inner] && std::exchange(seenBy[inner], branch) != branch) {
                    region.blocks.push_back(inner);
                    const std::vector<BlockId>& next = function_.blocks[inner].successors;
                    pending.insert(pending.end(), next.begin(), next.end());
                }
            }
            std::sort(region.blocks.begin(), region.blocks.end());
            forEachControlDependent(region, [&](ValueId value) {
                region.barrier = region.barrier == none && function_[value].isBarrier() ? value : region.barrier;
            });
            if (postDominator < count_) {
                findChoices(region, function_.blocks[postDominator]);
            }
        }
    }

    void findChoices(Region& region, const Block& postDominator) const
    {
        for (const ValueId phi : postDominator.phis) {
            ValueId first = none;
            for (size_t at = 0; at < postDominator.predecessors.size(); ++at) {
                if (!std::binary_search(region.blocks.begin(), region.blocks.end(), postDominator.predecessors[at])) {
                    continue;
                }
                first = first == none ? function_[phi].operands[at] : first;
                if (function_[phi].operands[at] != first) {
                    region.choices.push_back(phi);
                    break;
                }
            }
        }
    }

    bool divergesByItself(const Instruction& instruction, const std::vector<bool>& isDivergent) const
    {
        if (instruction.op == Op::Collective) {
            return static_cast<CollectiveOp>(instruction.index) == CollectiveOp::PrefixSum;
        }
        return instruction.op == Op::GlobalIndex || instruction.op == Op::LocalIndex ||
               (instruction.array != none && function_.arrays[instruction.array].isWritten) ||
               std::any_of(instruction.operands.begin(), instruction.operands.end(),
                           [&isDivergent](ValueId operand) { return isDivergent[operand]; });
    }

    void refuseAnyBarrier(const Region& region) const
    {
        if (region.barrier != none) {
            function_.refuse(
                function_[region.barrier].location,
                {"Some work-items of a group might skip this barrier, since the condition on line ",
                 function_[function_.blocks[region.branch].operand].location.line,
                 " depends on the item or on an array that the kernel writes. Move the barrier out of "
                 "that if or loop and do not return before it, or let all items agree through Group::max()"});
        }
    }

    bool decidesSteering(const Region& region, const Steering& steering) const
    {
        bool decides = region.barrier != none;
        if (!decides) {
            forEachControlDependent(region, [&](ValueId value) { decides = decides || steering.steers[value]; });
        }
        return decides;
    }

    void markSteering(ValueId start, std::vector<bool>& steers) const
    {
        for (std::vector<ValueId> pending{start}; !pending.empty();) {
            const ValueId value = pending.back();
            pending.pop_back();
            // No item gets to a collective once one has failed, so its operand is always there.
            if (!steers[value] && function_[value].op != Op::Collective) {
                pending.insert(pending.end(), function_[value].operands.begin(), function_[value].operands.end());
            }
            steers[value] = true;
        }
    }

    // All edges out of a skipped region lead to one block, so a failed item may take any of them.
    void findEscapes(Steering& steering) const
    {
        steering.escapes.resize(count_);
        for (const BlockId common : flow_.order) {
            std::vector<std::pair<BlockId, BlockId>> pending;
            for (const BlockId last : flow_.predecessors[common]) {
                if (steering.isCommon[common]) {
                    pending.emplace_back(last, last);
                }
            }
            while (!pending.empty()) {
                const auto [block, last] = pending.back();
                pending.pop_back();
                if (steering.escapes[block].to != none) {
                    continue;
                }
                steering.escapes[block] = {last, common};
                for (const BlockId earlier : flow_.predecessors[block]) {
                    if (!steering.isCommon[block]) {
                        pending.emplace_back(earlier, last);
                    }
                }
            }
        }
        for (const BlockId block : flow_.order) {
            if (isDeadEnd_[block]) {
                steering.escapes[block] = steering.escapes[flow_.idom[block]];
            }
        }
    }

    const Function& function_;
    Flow flow_;
    std::vector<bool> isDeadEnd_;
    size_t count_;
    std::vector<Region> regions_;
    std::vector<uint32_t> regionOf_;
};

} // namespace

Steering analyseBarriers(Function& function)
{
    Steering steering;
    steering.hasBarriers = findBarriersAhead(function).front();
    if (steering.hasBarriers) {
        separateDeadEnds(function);
        const BarrierAnalysis analysis(function);
        analysis.requireUniformBarriers();
        analysis.findSteering(steering);
        steering.barrierAhead = findBarriersAhead(function);
    }
    return steering;
}

} // namespace rindow::compiler
