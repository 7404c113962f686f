#include "compiler/passes/dead_ends.hpp"

#include "compiler/ir/verify.hpp"
#include "support/function_ref.hpp"

#include <algorithm>
#include <map>

namespace rindow::compiler {
namespace {

constexpr size_t maxCopiedValues = 200000;

bool holdsBarrier(const Function& function, const Block& block)
{
    return std::any_of(block.values.begin(), block.values.end(),
                       [&function](ValueId value) { return function[value].isBarrier(); });
}

std::vector<bool> findLeadingTo(const Function& function, FunctionRef<bool(const Block&)> isGoal)
{
    std::vector<bool> leads(function.blocks.size());
    std::vector<BlockId> pending;
    for (BlockId block = 0; block < leads.size(); ++block) {
        if (isGoal(function.blocks[block])) {
            pending.push_back(block);
        }
    }
    while (!pending.empty()) {
        const BlockId block = pending.back();
        pending.pop_back();
        if (!leads[block]) {
            leads[block] = true;
            const std::vector<BlockId>& sources = function.blocks[block].predecessors;
            pending.insert(pending.end(), sources.begin(), sources.end());
        }
    }
    return leads;
}

using Copies = std::map<uint32_t, uint32_t>;

uint32_t copyOf(const Copies& copies, uint32_t original)
{
    const auto found = copies.find(original);
    return found != copies.end() ? found->second : original;
}

// Copies `start` and all that follows it, and returns the copy of `start`.
BlockId copyFrom(Function& function, BlockId start)
{
    Copies blocks;
    Copies values;
    for (std::vector<BlockId> pending{start}; !pending.empty();) {
        const BlockId original = pending.back();
        pending.pop_back();
        if (!blocks.try_emplace(original, function.blocks.size()).second) {
            continue;
        }
        Block& block = function.blocks.emplace_back(Block(function.blocks[original]));
        for (std::vector<ValueId>* list : {&block.phis, &block.values}) {
            for (ValueId& value : *list) {
                function.values.emplace_back(Instruction(function[value])).block = blocks[original];
                value = values[value] = static_cast<ValueId>(function.values.size() - 1);
            }
        }
        pending.insert(pending.end(), block.successors.begin(), block.successors.end());
    }
    for (const auto& [original, copy] : blocks) {
        Block& block = function.blocks[copy];
        for (size_t at = block.predecessors.size(); original != start && at-- > 0;) {
            if (blocks.count(block.predecessors[at]) == 0) {
                block.predecessors.erase(block.predecessors.begin() + at);
                for (const ValueId phi : block.phis) {
                    function[phi].operands.erase(function[phi].operands.begin() + at);
                }
            }
        }
        for (std::vector<BlockId>* list : {&block.predecessors, &block.successors}) {
            for (BlockId& neighbour : *list) {
                neighbour = copyOf(blocks, neighbour);
            }
        }
        block.operand = copyOf(values, block.operand);
    }
    for (const auto& [original, copy] : values) {
        for (ValueId& operand : function[copy].operands) {
            operand = copyOf(values, operand);
        }
    }
    return blocks[start];
}

} // namespace

std::vector<bool> findBarriersAhead(const Function& function)
{
    return findLeadingTo(function, [&function](const Block& block) { return holdsBarrier(function, block); });
}

std::vector<bool> findDeadEnds(const Function& function)
{
    std::vector<bool> found = findLeadingTo(function, [&function](const Block& block) {
        return block.terminator == Terminator::Return || holdsBarrier(function, block);
    });
    found.flip();
    return found;
}

void separateDeadEnds(Function& function)
{
    const std::vector<bool> isDeadEnd = findDeadEnds(function);
    for (BlockId block = 0; block < isDeadEnd.size(); ++block) {
        if (isDeadEnd[block] || function.blocks[block].terminator != Terminator::Branch) {
            continue;
        }
        for (const size_t side : {0, 1}) {
            if (const BlockId start = function.blocks[block].successors[side]; isDeadEnd[start]) {
                const BlockId copy = copyFrom(function, start);
                function.blocks[block].successors[side] = copy;
            }
        }
        if (function.values.size() + function.blocks.size() > maxCopiedValues) {
            function.refuse(
                function[function.blocks[block].operand].location,
                {"Too many conditions lead to the same throw in a kernel with barriers; give each its own"});
        }
    }
    verifyIfEnabled(function, "separateDeadEnds");
}

} // namespace rindow::compiler
