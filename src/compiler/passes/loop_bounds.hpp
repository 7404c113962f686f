#pragma once

#include "compiler/passes/facts.hpp"

namespace rindow::compiler {

// The bounds of every operand, at the instruction that uses it.
class OperandBounds {
public:
    explicit OperandBounds(const Kernel& kernel);

    Interval* operator[](ValueId user) { return bounds_.data() + first_[user]; }
    const Interval* operator[](ValueId user) const { return bounds_.data() + first_[user]; }

private:
    std::vector<size_t> first_;
    std::vector<Interval> bounds_;
};

// Bounds the ints that a loop changes, by how often it can run and how far each round moves them.
class LoopBounds {
public:
    LoopBounds(const Kernel& kernel, const OperandBounds& operands);

    // From operand bounds that hold, learns what the next walk may use.
    void update(Facts& facts);
    // For the phi of a loop that is entered with `initial`.
    Interval boundsOf(ValueId phi, Interval initial) const;
    // What a phi gets from before its loop, or else from the rounds.
    Interval incoming(ValueId phi, bool fromRounds) const;
    // The most times that a loop goes back to its header.
    int64_t rounds(BlockId header) const { return rounds_[header]; }

private:
    // A value is a loop's phi plus one of `steps`, or else one of `others`. A step at a limit of int64 has no bound.
    struct Movement {
        Interval steps;
        Interval others;
    };

    void updateLoop(BlockId header, Facts& facts);
    int64_t roundsAllowedBy(ValueId phi, Interval steps) const;
    Movement movementOf(ValueId user, size_t operand, ValueId phi, int depth);
    Movement derive(ValueId value, ValueId phi, int depth);

    const Kernel& kernel_;
    const Function& function_;
    const OperandBounds& operands_;
    // For each loop's phi: over all rounds.
    std::vector<Movement> totals_;
    std::vector<int64_t> rounds_;
    std::vector<Movement> derived_;
    std::vector<uint32_t> derivedIn_;
    uint32_t search_ = 0;
};

} // namespace rindow::compiler
