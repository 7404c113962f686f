#pragma once

#include "compiler/ir/ir.hpp"

namespace rindow::compiler {

using Graph = std::vector<std::vector<BlockId>>;

// The dominator tree of the blocks that can be reached from `entry`.
class Dominators {
public:
    Dominators(const Graph& successors, BlockId entry);

    bool isReached(BlockId block) const { return rank[block] != none; }
    bool dominates(BlockId above, BlockId below) const
    {
        return first_[above] <= first_[below] && first_[below] < first_[above] + subtreeSize[above];
    }
    bool isBackEdge(BlockId from, BlockId to) const { return rank[to] <= rank[from]; }

    // Reverse postorder: each block comes after its predecessors, back edges aside.
    std::vector<BlockId> order;
    // The index of each block in `order`; none if it cannot be reached.
    std::vector<uint32_t> rank;
    Graph predecessors;
    // The immediate dominator of each block.
    std::vector<BlockId> idom;
    // The blocks that each one immediately dominates, in reverse postorder.
    Graph children;
    std::vector<uint32_t> subtreeSize;

private:
    void findOrder(const Graph& successors, BlockId entry);
    void findImmediateDominators();

    std::vector<uint32_t> first_;
};

// The dominator tree and the natural loops. A loop is identified by its header.
class Flow : public Dominators {
public:
    explicit Flow(const Graph& successors);
    explicit Flow(const Function& function);

    bool isHeader(BlockId block) const { return loopOf[block] == block; }
    bool isInLoop(BlockId block, BlockId header) const;

    // The innermost loop of each block, and the loop around each loop; none outside.
    std::vector<BlockId> loopOf;
    std::vector<BlockId> outerLoop;
    // The target of a jump into the middle of a loop, if there is one. Then the loops are not known.
    BlockId irreducibleEntry = none;

private:
    void findLoop(BlockId header);
};

} // namespace rindow::compiler
