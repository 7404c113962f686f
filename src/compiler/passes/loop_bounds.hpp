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

    // Derives trip counts and strides from the current operand bounds, which must be sound, for the next walk to use.
    void update(Facts& facts);
    // The bounds of a loop's phi over all iterations, if it starts within `initial`.
    Interval boundsOf(ValueId phi, Interval initial) const;
    // The bounds of a phi's operands on its back edges if `fromBackEdges`, or else on its other edges.
    Interval incoming(ValueId phi, bool fromBackEdges) const;
    // An upper bound on how often a loop takes a back edge; INT64_MAX if none is known.
    int64_t rounds(BlockId header) const { return rounds_[header]; }

private:
    // A value is a loop's phi plus one of `steps`, or else one of `others`. A step at a limit of int64 has no bound.
    struct Recurrence {
        Interval steps;
        Interval others;
    };

    void updateLoop(BlockId header, Facts& facts);
    int64_t roundsAllowedBy(ValueId phi, Interval steps) const;
    int64_t roundsOfDivision(ValueId phi) const;
    Recurrence recurrenceOf(ValueId user, size_t operand, ValueId phi, int depth);
    Recurrence derive(ValueId value, ValueId phi, int depth);

    const Kernel& kernel_;
    const Function& function_;
    const OperandBounds& operands_;
    // For each phi of a loop header, its recurrence summed over all iterations.
    std::vector<Recurrence> totals_;
    std::vector<int64_t> rounds_;
    std::vector<Recurrence> derived_;
    std::vector<uint32_t> derivedIn_;
    uint32_t search_ = 0;
};

} // namespace rindow::compiler
