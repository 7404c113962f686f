#pragma once

#include "compiler/ir/ir.hpp"

namespace rindow::compiler {

using Graph = std::vector<std::vector<BlockId>>;

// The order and the dominators of the blocks that can be reached from `entry`.
class Dominators {
public:
    Dominators(const Graph& successors, BlockId entry);

    bool isReached(BlockId block) const { return rank[block] != none; }
    bool dominates(BlockId above, BlockId below) const
    {
        return first_[above] <= first_[below] && first_[below] < first_[above] + subtreeSize[above];
    }
    bool isBackEdge(BlockId from, BlockId to) const { return rank[to] <= rank[from]; }

    // Each block comes after all that lead to it, back edges aside.
    std::vector<BlockId> order;
    std::vector<uint32_t> rank;
    Graph predecessors;
    std::vector<BlockId> parent;
    // In `order`.
    Graph children;
    std::vector<uint32_t> subtreeSize;

private:
    void findOrder(const Graph& successors, BlockId entry);
    void findParents();

    std::vector<uint32_t> first_;
};

// The same, with the loops. A loop goes by the name of its header.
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
