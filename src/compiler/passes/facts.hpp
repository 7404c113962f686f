#pragma once

#include "compiler/ir/flow.hpp"
#include "compiler/passes/barriers.hpp"
#include "compiler/passes/interval.hpp"

namespace rindow::compiler {

// A function that is ready to be analysed and emitted, for any launch.
struct Kernel {
    explicit Kernel(Function simplified)
        : function(std::move(simplified)), steering(analyseBarriers(function)), flow(function)
    {
    }

    // True if the value decides which barriers are reached. Failed items compute it too, without having passed the
    // checks.
    bool steers(ValueId value) const { return steering.hasBarriers && steering.steers[value]; }

    Function function;
    Steering steering;
    Flow flow;
};

// A value that is `first`, or a multiple of `step` away from it.
struct Stride {
    int64_t first = 0;
    int64_t step = 1;
};

// What is known of each value at one point of a kernel, given the branches and checks on the way there.
class Facts {
public:
    explicit Facts(const Kernel& kernel);

    Interval operator[](ValueId value) const { return known_[value]; }
    void define(ValueId value, Interval bounds) { known_[value] = withinStride(value, bounds); }
    void setStride(ValueId value, Stride stride) { strides_[value] = stride; }

    // These add what holds once a block is entered or a check has passed. They return false if that contradicts the
    // facts.
    bool assumeEntered(BlockId block);
    bool assumePassed(ValueId check);
    // A lower bound on `left - right`, from the comparisons of the two that are known to hold.
    int64_t leastDifference(ValueId left, ValueId right, bool forSteering) const;

    size_t mark() const { return changes_.size(); }
    void undoTo(size_t mark);

private:
    // An entry of the undo log: `value` had the bounds `before`. With a `lesser`, it instead records the relation value
    // - lesser >= before.low.
    struct Change {
        ValueId value;
        Interval before;
        ValueId lesser = none;
        bool holdsForAll = false;
    };

    Interval withinStride(ValueId value, Interval bounds) const;
    void narrow(ValueId value, Interval bounds, int depth = 0);
    void assume(ValueId condition, bool truth);
    void assumeChoice(const Instruction& phi, bool truth);
    void assumeEdge(BlockId block);
    void assumeEqual(ValueId left, ValueId right, bool truth);
    void assumeOrder(ValueId lesser, ValueId greater, int64_t gap);

    const Kernel& kernel_;
    const Function& function_;
    std::vector<Interval> known_;
    std::vector<Stride> strides_;
    std::vector<Change> changes_;
    // Whether the current assumption holds for failed items too, and whether it has led to a contradiction.
    bool holdsForAll_ = true;
    bool isContradicted_ = false;
    int conditionsFollowed_ = 0;
};

} // namespace rindow::compiler
