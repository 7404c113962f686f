#include "compiler/passes/plan.hpp"

#include "compiler/passes/loop_bounds.hpp"

namespace rindow::compiler {
namespace {

constexpr int maxWideningWalks = 12;
constexpr int maxNarrowingWalks = 8;
constexpr int maxRecomputationDepth = 4;

// Abstract interpretation over intervals: widens the phis of loops to a fixed point, and then narrows them.
class Planner {
public:
    Planner(const Kernel& kernel, const std::vector<Interval>& inputs)
        : kernel_(kernel), function_(kernel.function), inputs_(inputs), facts_(kernel), operands_(kernel),
          loops_(kernel, operands_), defined_(function_.values.size()), growth_(defined_.size()),
          reachesEnd_(function_.blocks.size())
    {
        plan_.traits.resize(defined_.size());
        for (const BlockId block : kernel.flow.order) {
            if (const std::vector<ValueId>& phis = function_.blocks[block].phis; kernel.flow.isHeader(block)) {
                loopPhis_.insert(loopPhis_.end(), phis.begin(), phis.end());
            }
        }
    }

    Plan run()
    {
        int walks = 0;
        do {
            walk();
        } while (widen(++walks >= maxWideningWalks));
        isNarrowing_ = hasNarrowed_ = !loopPhis_.empty();
        for (walks = 0; walks < maxNarrowingWalks && (std::exchange(hasNarrowed_, false) || walks == 1); ++walks) {
            loops_.update(facts_);
            walk();
        }
        for (BlockId block = 0; block < function_.blocks.size(); ++block) {
            plan_.rounds.push_back(loops_.rounds(block));
        }
        return std::move(plan_);
    }

    const std::vector<Interval>& bounds() const { return defined_; }

private:
    // Which way a loop's phi has been seen to leave its bounds.
    enum Growth : uint8_t { Falls = 1, Rises = 2 };

    bool widen(bool givesUp)
    {
        bool grew = false;
        for (const ValueId phi : loopPhis_) {
            const Interval later = loops_.incoming(phi, true);
            const bool falls = givesUp || (!later.isEmpty() && later.low < defined_[phi].low);
            const bool rises = givesUp || (!later.isEmpty() && later.high > defined_[phi].high);
            const uint8_t growth = growth_[phi] | (falls ? Falls : 0) | (rises ? Rises : 0);
            grew = std::exchange(growth_[phi], growth) != growth || grew;
        }
        return grew;
    }

    void walk()
    {
        struct Visit {
            BlockId block;
            size_t mark;
        };
        for (std::vector<Visit> pending{{0, 0}}; !pending.empty();) {
            const Visit next = pending.back();
            pending.pop_back();
            facts_.undoTo(next.mark);
            visit(next.block);
            const std::vector<BlockId>& children = kernel_.flow.children[next.block];
            for (auto child = children.rbegin(); child != children.rend(); ++child) {
                pending.push_back({*child, facts_.mark()});
            }
        }
        facts_.undoTo(0);
    }

    void visit(BlockId id)
    {
        const Block& block = function_.blocks[id];
        const auto leadsHere = [&](BlockId source) {
            return !kernel_.flow.isBackEdge(source, id) && reachesEnd_[source];
        };
        bool isReached = id == 0 || (std::any_of(block.predecessors.begin(), block.predecessors.end(), leadsHere) &&
                                     facts_.assumeEntered(id));
        for (const ValueId phi : block.phis) {
            define(phi, isReached ? Bounds{boundsOfPhi(phi)} : Bounds{{}, allTraits});
        }
        for (const ValueId value : block.values) {
            const Instruction& instruction = function_[value];
            for (size_t at = 0; at < instruction.operands.size(); ++at) {
                operands_[value][at] = isReached ? facts_[instruction.operands[at]] : Interval();
            }
            define(value, isReached ? evaluate(value) : Bounds{{}, allTraits});
            isReached = isReached && (!instruction.givesFirstOperand() || facts_.assumePassed(value));
        }
        reachesEnd_[id] = isReached;
        if (block.terminator == Terminator::Jump) {
            const Block& next = function_.blocks[block.successors.front()];
            const size_t edge =
                std::find(next.predecessors.begin(), next.predecessors.end(), id) - next.predecessors.begin();
            for (const ValueId phi : next.phis) {
                operands_[phi][edge] = isReached ? facts_[function_[phi].operands[edge]] : Interval();
            }
        }
    }

    Interval boundsOfPhi(ValueId phi)
    {
        const Interval first = loops_.incoming(phi, false);
        if (!kernel_.flow.isHeader(function_[phi].block) || first.isEmpty()) {
            return first;
        }
        if (!isNarrowing_) {
            const Interval limits = boundsOfType(function_[phi].type);
            return {(growth_[phi] & Falls) != 0 ? limits.low : first.low,
                    (growth_[phi] & Rises) != 0 ? limits.high : first.high};
        }
        const Interval tighter = defined_[phi] & (first | loops_.incoming(phi, true)) & loops_.boundsOf(phi, first);
        hasNarrowed_ = hasNarrowed_ || tighter != defined_[phi];
        return tighter;
    }

    Bounds evaluate(ValueId value)
    {
        const Instruction& instruction = function_[value];
        Bounds bounds = boundsOf(function_, instruction, operands_[value], inputs_);
        if (instruction.op == Op::Subtract && instruction.type == Type::Int) {
            bounds.values = bounds.values & difference(value);
        } else if (instruction.givesFirstOperand() && instruction.type == Type::Int && (bounds.traits & Safe) == 0) {
            // An index is often computed before the `if` that guards its use.
            operands_[value][0] = operands_[value][0] & recompute(instruction.operands[0], 0);
            bounds = boundsOf(function_, instruction, operands_[value], inputs_);
            const bool isBelowLength =
                instruction.op == Op::CheckIndex && operands_[value][0].low >= 0 &&
                facts_.leastDifference(instruction.operands[1], instruction.operands[0], kernel_.steers(value)) > 0;
            bounds.traits |= isBelowLength ? Safe : 0;
        }
        return bounds;
    }

    Interval difference(ValueId subtraction) const
    {
        const std::vector<ValueId>& operands = function_[subtraction].operands;
        return Interval::from(facts_.leastDifference(operands[0], operands[1], kernel_.steers(subtraction)));
    }

    Interval recompute(ValueId value, int depth) const
    {
        const Instruction& made = function_[value];
        if (depth == maxRecomputationDepth || made.op < Op::Add || made.op > Op::Not || made.type != Type::Int) {
            return facts_[value];
        }
        Interval operands[2];
        for (size_t at = 0; at < made.operands.size(); ++at) {
            operands[at] = recompute(made.operands[at], depth + 1);
        }
        const Interval again = facts_[value] & boundsOf(function_, made, operands, inputs_).values;
        return made.op == Op::Subtract ? again & difference(value) : again;
    }

    // Whether to compute an int in 32 bits. Most values must leave room, so that the sums that use them fit as well.
    bool suits32Bits(ValueId value) const
    {
        constexpr Interval small{-(1 << 29), 1 << 29};
        constexpr Interval roomy{small.low, INT32_MAX - small.high / 2};
        const Instruction& made = function_[value];
        const Interval result = facts_[value];
        if (made.op < Op::Add || made.op > Op::Multiply || result.isEmpty()) {
            return (made.op == Op::Constant || made.op == Op::Load ? int32Values : roomy).holds(result);
        }
        const auto isNarrow = [this](ValueId operand) {
            while (function_[operand].givesFirstOperand()) {
                operand = function_[operand].operands.front();
            }
            return plan_.has(operand, Narrow);
        };
        if (!isNarrow(made.operands[0]) || !isNarrow(made.operands[1])) {
            return false;
        }
        const Interval all = result | operands_[value][0] | operands_[value][1];
        if (!function_.workarounds.cautious32Bits) {
            return int32Values.holds(all);
        }
        // No negation, and no sum that could overflow if the driver reorders its terms.
        const auto isConstant = [&](size_t at, int64_t number) {
            return function_[made.operands[at]].op == Op::Constant && function_[made.operands[at]].integer == number;
        };
        const bool negates = made.op == Op::Subtract
                                 ? isConstant(0, 0)
                                 : made.op == Op::Multiply && (isConstant(0, -1) || isConstant(1, -1));
        return !negates && (small.holds(all) || (made.op != Op::Subtract && all.low >= 0 && roomy.holds(all)));
    }

    void define(ValueId value, Bounds bounds)
    {
        const Instruction& instruction = function_[value];
        defined_[value] = bounds.values;
        facts_.define(value, bounds.values);
        // Only traits that change the emitted code are kept, so that equal code has equal plans.
        const bool isNarrow = instruction.type == Type::Int && suits32Bits(value);
        const bool divides =
            instruction.type == Type::Int &&
            (instruction.op == Op::Divide || instruction.op == Op::Remainder || instruction.op == Op::Quotient);
        const bool mayBePlain = instruction.op == Op::Ratio || instruction.op == Op::ShiftLeft ||
                                instruction.op == Op::ShiftRight || (divides && instruction.op != Op::Divide);
        const uint8_t relevant =
            (instruction.fault != none ? Safe : 0) | (divides ? Unsigned : 0) | (mayBePlain ? Plain : 0);
        plan_.traits[value] = (bounds.traits & relevant) | (isNarrow && !instruction.givesFirstOperand() ? Narrow : 0) |
                              (bounds.values.isEmpty() && bounds.traits == allTraits ? Unreached : 0);
    }

    const Kernel& kernel_;
    const Function& function_;
    const std::vector<Interval>& inputs_;
    Facts facts_;
    OperandBounds operands_;
    LoopBounds loops_;
    // The bounds of each value at its definition.
    std::vector<Interval> defined_;
    std::vector<uint8_t> growth_;
    // Whether an item can get to the end of each block.
    std::vector<bool> reachesEnd_;
    std::vector<ValueId> loopPhis_;
    bool isNarrowing_ = false;
    bool hasNarrowed_ = false;
    Plan plan_;
};

} // namespace

bool Plan::isCoveredBy(const Plan& proven) const
{
    return std::equal(traits.begin(), traits.end(), proven.traits.begin(),
                      [](uint8_t assumed, uint8_t shown) { return (assumed & ~shown) == 0; });
}

bool Plan::isAsGoodAs(const Plan& proven) const
{
    return std::equal(traits.begin(), traits.end(), proven.traits.begin(),
                      [](uint8_t assumed, uint8_t shown) { return assumed == shown || (shown & Unreached) != 0; });
}

Plan planFor(const Kernel& kernel, const std::vector<Interval>& inputs)
{
    return Planner(kernel, inputs).run();
}

std::vector<Interval> boundsFor(const Kernel& kernel, const std::vector<Interval>& inputs)
{
    Planner planner(kernel, inputs);
    planner.run();
    return planner.bounds();
}

} // namespace rindow::compiler
