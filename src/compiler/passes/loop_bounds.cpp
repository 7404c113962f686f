#include "compiler/passes/loop_bounds.hpp"

namespace rindow::compiler {
namespace {

constexpr int maxChainLength = 200;

// A bound at a limit stays there, since it may stand for a distance that 64 bits do not hold.
Interval moved(Interval start, Interval steps)
{
    if (start.isEmpty() || steps.isEmpty()) {
        return {};
    }
    const Interval sum = IntervalMath().add(start, steps);
    return {start.low == INT64_MIN || steps.low == INT64_MIN ? INT64_MIN : sum.low,
            start.high == INT64_MAX || steps.high == INT64_MAX ? INT64_MAX : sum.high};
}

Interval negated(Interval steps)
{
    return steps.isEmpty() ? steps : IntervalMath().subtract(Interval::of(0), steps);
}

} // namespace

OperandBounds::OperandBounds(const Kernel& kernel) : first_(kernel.function.values.size())
{
    size_t count = 0;
    for (const BlockId id : kernel.flow.order) {
        const Block& block = kernel.function.blocks[id];
        for (const std::vector<ValueId>* list : {&block.phis, &block.values}) {
            for (const ValueId value : *list) {
                first_[value] = std::exchange(count, count + kernel.function[value].operands.size());
            }
        }
    }
    bounds_.resize(count);
}

LoopBounds::LoopBounds(const Kernel& kernel, const OperandBounds& operands)
    : kernel_(kernel), function_(kernel.function), operands_(operands),
      totals_(function_.values.size(), {Interval::all(), Interval::all()}), rounds_(function_.blocks.size(), INT64_MAX),
      derived_(totals_.size()), derivedIn_(totals_.size())
{
}

Interval LoopBounds::incoming(ValueId phi, bool fromBackEdges) const
{
    const BlockId header = function_[phi].block;
    const std::vector<BlockId>& sources = function_.blocks[header].predecessors;
    Interval found;
    for (size_t at = 0; at < sources.size(); ++at) {
        if (kernel_.flow.isBackEdge(sources[at], header) == fromBackEdges) {
            found = found | operands_[phi][at];
        }
    }
    return found;
}

Interval LoopBounds::boundsOf(ValueId phi, Interval initial) const
{
    return moved(initial | totals_[phi].others, totals_[phi].steps);
}

void LoopBounds::update(Facts& facts)
{
    // Inner loops come first, since an outer loop's steps include their totals.
    for (auto block = kernel_.flow.order.rbegin(); block != kernel_.flow.order.rend(); ++block) {
        if (kernel_.flow.isHeader(*block)) {
            updateLoop(*block, facts);
        }
    }
}

int64_t LoopBounds::roundsAllowedBy(ValueId phi, Interval steps) const
{
    const Interval last = incoming(phi, true);
    const Interval first = incoming(phi, false);
    if (last.isEmpty() || first.isEmpty() || steps.isEmpty() || steps.holds(0)) {
        return INT64_MAX;
    }
    IntervalMath math;
    const bool rises = steps.low > 0;
    const int64_t distance = (rises ? math.subtract(last, first) : math.subtract(first, last)).high;
    return distance == INT64_MAX ? distance : std::max<int64_t>(distance, 0) / (rises ? steps : negated(steps)).low;
}

// As in `while ($n > 0) { $n = intdiv($n, 10); }`, where the rounds are the digits of $n.
int64_t LoopBounds::roundsOfDivision(ValueId phi) const
{
    const std::vector<ValueId>& sources = function_[phi].operands;
    const Instruction& made = function_[sources.back()];
    const bool divides = made.op == Op::Divide || made.op == Op::ShiftRight ||
                         (made.op == Op::Quotient && made.index <= static_cast<uint32_t>(Rounding::Down));
    if (sources.size() != 2 || !divides || made.operands[0] != phi ||
        !kernel_.flow.isBackEdge(function_.blocks[function_[phi].block].predecessors.back(), function_[phi].block)) {
        return INT64_MAX;
    }
    const Interval* operands = operands_[sources.back()];
    const int64_t divisor =
        made.op != Op::ShiftRight ? operands[1].low : int64_t{1} << std::clamp<int64_t>(operands[1].low, 0, 62);
    if (divisor < 2 || (operands[0].low < 1 && incoming(phi, true).low < 1)) {
        return INT64_MAX;
    }
    int64_t rounds = 0;
    for (int64_t rest = incoming(phi, false).high; rest > 0; rest /= divisor) {
        ++rounds;
    }
    return rounds;
}

void LoopBounds::updateLoop(BlockId header, Facts& facts)
{
    const Block& block = function_.blocks[header];
    int64_t& rounds = rounds_[header];
    int64_t steeringRounds = INT64_MAX;
    std::vector<ValueId> ints;
    for (const ValueId phi : block.phis) {
        if (function_[phi].type != Type::Int) {
            continue;
        }
        ++search_;
        Recurrence round;
        for (size_t at = 0; at < block.predecessors.size(); ++at) {
            if (kernel_.flow.isBackEdge(block.predecessors[at], header)) {
                const Recurrence edge = recurrenceOf(phi, at, phi, 0);
                round = {round.steps | edge.steps, round.others | edge.others};
            }
        }
        if (round.others.isEmpty() && !function_[phi].isArray()) {
            const int64_t allowed = roundsAllowedBy(phi, round.steps);
            rounds = std::min(rounds, allowed);
            steeringRounds = kernel_.steers(phi) ? std::min(steeringRounds, allowed) : steeringRounds;
            const Interval first = incoming(phi, false);
            if (first.isSingle() && round.steps.isSingle() && int32Values.holds(round.steps) && round.steps.low != 0) {
                facts.setStride(phi, {first.low, std::abs(round.steps.low)});
            }
        }
        rounds = std::min(rounds, roundsOfDivision(phi));
        totals_[phi] = round;
        ints.push_back(phi);
    }
    for (const ValueId phi : ints) {
        Interval& steps = totals_[phi].steps;
        const int64_t maxRounds = kernel_.steers(phi) ? steeringRounds : rounds;
        steps = IntervalMath().multiply(steps | Interval::of(0), {0, maxRounds});
        // INT64_MAX stands for an unknown trip count, so the product with it is no bound.
        if (maxRounds == INT64_MAX) {
            steps = {steps.low < 0 ? INT64_MIN : 0, steps.high > 0 ? INT64_MAX : 0};
        }
    }
}

LoopBounds::Recurrence LoopBounds::recurrenceOf(ValueId user, size_t operand, ValueId phi, int depth)
{
    const ValueId value = function_[user].operands[operand];
    const Interval bounds = operands_[user][operand];
    const BlockId header = function_[phi].block;
    if (bounds.isEmpty() || value == phi) {
        return {bounds.isEmpty() ? bounds : Interval::of(0), {}};
    }
    if (depth == maxChainLength || (function_[value].block == header && function_[value].op == Op::Phi) ||
        !kernel_.flow.isInLoop(function_[value].block, header)) {
        return {{}, bounds};
    }
    if (derivedIn_[value] != search_) {
        derived_[value] = derive(value, phi, depth + 1);
        derivedIn_[value] = search_;
    }
    const Recurrence found = derived_[value];
    return {found.steps, found.steps.isEmpty() ? bounds : found.others & bounds};
}

// Expresses `value` as the phi plus steps. The steps are empty if it does not derive from the phi.
LoopBounds::Recurrence LoopBounds::derive(ValueId value, ValueId phi, int depth)
{
    const Instruction& made = function_[value];
    const auto of = [&](size_t operand) { return recurrenceOf(value, operand, phi, depth); };
    const auto plus = [](Recurrence start, Interval steps) {
        return Recurrence{moved(start.steps, steps), moved(start.others, steps)};
    };
    const auto either = [](Recurrence one, Recurrence other) {
        return Recurrence{one.steps | other.steps, one.others | other.others};
    };
    if (made.givesFirstOperand() || made.op == Op::Extract) {
        return of(0);
    }
    switch (made.op) {
    case Op::Add:
        if (const Recurrence left = of(0); !left.steps.isEmpty()) {
            return plus(left, operands_[value][1]);
        }
        return plus(of(1), operands_[value][0]);
    case Op::Subtract:
        return plus(of(0), negated(operands_[value][1]));
    case Op::Min:
    case Op::Max:
        return either(of(0), of(1));
    case Op::Select:
        return either(of(1), of(2));
    case Op::Insert:
        return either(of(0), of(2));
    case Op::Phi: {
        Recurrence found;
        const std::vector<BlockId>& sources = function_.blocks[made.block].predecessors;
        for (size_t at = 0; at < sources.size(); ++at) {
            found = kernel_.flow.isBackEdge(sources[at], made.block) ? found : either(found, of(at));
        }
        const Recurrence& inner = totals_[value];
        return kernel_.flow.isHeader(made.block) ? plus(either(found, {{}, inner.others}), inner.steps) : found;
    }
    default:
        return {};
    }
}

} // namespace rindow::compiler
