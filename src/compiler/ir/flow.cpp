#include "compiler/ir/flow.hpp"

#include <algorithm>

namespace rindow::compiler {
namespace {

Graph successorsOf(const Function& function)
{
    Graph successors;
    successors.reserve(function.blocks.size());
    for (const Block& block : function.blocks) {
        successors.push_back(block.successors);
    }
    return successors;
}

} // namespace

Dominators::Dominators(const Graph& successors, BlockId entry)
    : rank(successors.size(), none), predecessors(successors.size()), idom(successors.size(), none),
      children(successors.size()), subtreeSize(successors.size(), 1), first_(successors.size())
{
    findOrder(successors, entry);
    for (const BlockId block : order) {
        for (const BlockId next : successors[block]) {
            predecessors[next].push_back(block);
        }
    }
    findImmediateDominators();
    for (size_t at = order.size() - 1; at > 0; --at) {
        subtreeSize[idom[order[at]]] += subtreeSize[order[at]];
    }
    for (size_t at = 1; at < order.size(); ++at) {
        const BlockId block = order[at];
        std::vector<BlockId>& siblings = children[idom[block]];
        first_[block] =
            siblings.empty() ? first_[idom[block]] + 1 : first_[siblings.back()] + subtreeSize[siblings.back()];
        siblings.push_back(block);
    }
}

void Dominators::findOrder(const Graph& successors, BlockId entry)
{
    // Each block on the path, with how many of its successors are left. The last goes first, and so comes out last.
    std::vector<std::pair<BlockId, size_t>> path{{entry, successors[entry].size()}};
    rank[entry] = 0;
    while (!path.empty()) {
        auto& [block, left] = path.back();
        if (left == 0) {
            order.push_back(block);
            path.pop_back();
        } else if (const BlockId next = successors[block][--left]; rank[next] == none) {
            rank[next] = 0;
            path.emplace_back(next, successors[next].size());
        }
    }
    std::reverse(order.begin(), order.end());
    for (uint32_t at = 0; at < order.size(); ++at) {
        rank[order[at]] = at;
    }
}

void Dominators::findImmediateDominators()
{
    const auto meet = [this](BlockId left, BlockId right) {
        while (left != right) {
            BlockId& later = rank[left] > rank[right] ? left : right;
            later = idom[later];
        }
        return left;
    };
    idom[order.front()] = order.front();
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t at = 1; at < order.size(); ++at) {
            const std::vector<BlockId>& sources = predecessors[order[at]];
            BlockId common = none;
            // Starting with the last predecessor climbs a long chain of branches only once.
            for (auto source = sources.rbegin(); source != sources.rend(); ++source) {
                if (idom[*source] != none) {
                    common = common == none ? *source : meet(common, *source);
                }
            }
            changed = changed || idom[order[at]] != common;
            idom[order[at]] = common;
        }
    }
}

Flow::Flow(const Function& function) : Flow(successorsOf(function)) {}

Flow::Flow(const Graph& successors)
    : Dominators(successors, 0), loopOf(successors.size(), none), outerLoop(successors.size(), none)
{
    for (auto header = order.rbegin(); header != order.rend() && irreducibleEntry == none; ++header) {
        findLoop(*header);
    }
}

void Flow::findLoop(BlockId header)
{
    std::vector<BlockId> pending;
    for (const BlockId source : predecessors[header]) {
        if (isBackEdge(source, header)) {
            if (!dominates(header, source)) {
                irreducibleEntry = header;
                return;
            }
            loopOf[header] = header;
            pending.push_back(source);
        }
    }
    while (!pending.empty()) {
        BlockId block = pending.back();
        pending.pop_back();
        if (loopOf[block] == none) {
            loopOf[block] = header;
        } else {
            // Inner loops have been found already, and are passed as a whole.
            for (block = loopOf[block]; outerLoop[block] != none;) {
                block = outerLoop[block];
            }
            if (block == header) {
                continue;
            }
            outerLoop[block] = header;
        }
        pending.insert(pending.end(), predecessors[block].begin(), predecessors[block].end());
    }
}

bool Flow::isInLoop(BlockId block, BlockId header) const
{
    BlockId loop = loopOf[block];
    while (loop != none && loop != header) {
        loop = outerLoop[loop];
    }
    return loop != none;
}

} // namespace rindow::compiler
