#pragma once

#include "compiler/emit/loop_rounds.hpp"
#include "compiler/emit/statements.hpp"
#include "compiler/passes/loop_hints.hpp"

namespace rindow::compiler {

// Arranges the blocks as loops and ifs, with a goto where those do not reach.
class ControlFlow {
public:
    // `isUnrolled` is indexed by loop header.
    ControlFlow(Statements& statements, const std::vector<bool>& isUnrolled);

    void write();

    bool hasLoops = false;
    LoopRounds rounds;

private:
    // The blocks still to come at one level of braces, last first, and the one that follows them.
    struct Sequence {
        BlockId next() const { return pending.empty() ? after : pending.back(); }

        std::vector<BlockId> pending;
        BlockId after;
        // The innermost loop, and the block that follows it.
        BlockId loop;
        BlockId afterLoop;
    };

    void placeBlocks();
    void writeTurns();
    void writeBody();
    void writeSequence(Sequence sequence, BlockId opened = none);
    void writeLoop(BlockId header, Sequence& outside);
    void writeBlock(BlockId id, Sequence& sequence);
    void writeValues(BlockId id);
    void writeStop();
    void writeBranch(BlockId id, Sequence& sequence);
    void writeEdge(BlockId from, BlockId to, Sequence& sequence);
    void writeJump(BlockId from, BlockId to, const Sequence& sequence);
    void writeEscape(BlockId id);
    std::string labelOf(BlockId from, BlockId to) const;
    bool stopsAtBarriers() const { return barriers_.style == BarrierStrategy::Style::Stopping; }

    Statements& statements_;
    Lines& lines_;
    const Kernel& kernel_;
    const Function& function_;
    const BarrierStrategy& barriers_;
    const std::vector<bool>& isUnrolled_;
    std::vector<LoopHint> hints_;
    // For each block, whether it is emitted right where its only predecessor ends.
    std::vector<bool> isInPlace_;
    // The join blocks that are emitted after each block and what is nested in it, and the exit blocks after each loop.
    Graph joins_;
    Graph exits_;
};

} // namespace rindow::compiler
