#include "compiler/passes/facts.hpp"

namespace rindow::compiler {
namespace {

// How far back a fact is followed, which keeps the analysis linear.
constexpr int maxSumDepth = 3;
constexpr int maxConditionsFollowed = 64;
constexpr size_t maxPathLength = 12;
constexpr size_t maxChangesSearched = 64;

} // namespace

Facts::Facts(const Kernel& kernel)
    : kernel_(kernel), function_(kernel.function), known_(function_.values.size()), strides_(known_.size())
{
}

void Facts::undoTo(size_t mark)
{
    for (; changes_.size() > mark; changes_.pop_back()) {
        if (changes_.back().lesser == none) {
            known_[changes_.back().value] = changes_.back().before;
        }
    }
}

Interval Facts::withinStride(ValueId value, Interval bounds) const
{
    const auto [first, step] = strides_[value];
    if (step == 1 || bounds.isEmpty()) {
        return bounds;
    }
    const auto excess = [first = first, step = step](int64_t number) {
        return ((number % step - first % step) % step + step) % step;
    };
    IntervalMath math;
    const Interval low = math.add(Interval::of(bounds.low), Interval::of((step - excess(bounds.low)) % step));
    const Interval high = math.subtract(Interval::of(bounds.high), Interval::of(excess(bounds.high)));
    return {low.low, high.high};
}

void Facts::narrow(ValueId value, Interval bounds, int depth)
{
    const Interval before = known_[value];
    if (bounds.holds(before) || (!holdsForAll_ && kernel_.steers(value))) {
        return;
    }
    changes_.push_back({value, before});
    const Interval now = known_[value] = withinStride(value, before & bounds);
    isContradicted_ = isContradicted_ || now.isEmpty();
    const Instruction& made = function_[value];
    if (now.isEmpty() || made.type != Type::Int || depth == maxSumDepth) {
        return;
    }
    if (made.givesFirstOperand()) {
        narrow(made.operands[0], now, depth);
    } else if (made.op == Op::Add || made.op == Op::Subtract) {
        const Interval left = known_[made.operands[0]];
        const Interval right = known_[made.operands[1]];
        IntervalMath math;
        if (!left.isEmpty() && !right.isEmpty()) {
            const bool adds = made.op == Op::Add;
            narrow(made.operands[0], adds ? math.subtract(now, right) : math.add(now, right), depth + 1);
            narrow(made.operands[1], adds ? math.subtract(now, left) : math.subtract(left, now), depth + 1);
        }
    }
}

void Facts::assumeOrder(ValueId lesser, ValueId greater, int64_t gap)
{
    const Interval left = known_[lesser];
    const Interval right = known_[greater];
    if (left.isEmpty() || right.isEmpty()) {
        return;
    }
    IntervalMath math;
    narrow(lesser, Interval::upTo(math.subtract(right, Interval::of(gap)).high));
    narrow(greater, Interval::from(math.add(left, Interval::of(gap)).low));
    changes_.push_back({greater, Interval::from(gap), lesser, holdsForAll_});
}

void Facts::assumeEqual(ValueId left, ValueId right, bool truth)
{
    for (const auto& [one, other] : {std::pair(left, right), std::pair(right, left)}) {
        if (truth) {
            narrow(one, known_[other]);
        } else if (known_[other].isSingle()) {
            narrow(one, known_[one].without(known_[other].low));
        }
    }
}

// `$a && $b` is a phi of false and $b. If it is true, control came along the edge of $b, so that path's conditions
// hold.
void Facts::assumeChoice(const Instruction& phi, bool truth)
{
    const Flow& flow = kernel_.flow;
    size_t edge = none;
    for (size_t at = 0; at < phi.operands.size(); ++at) {
        const Instruction& source = function_[phi.operands[at]];
        if (source.op != Op::Constant || (source.integer != 0) == truth) {
            if (std::exchange(edge, at) != none) {
                return;
            }
        }
    }
    // At a loop header, the values on that path belong to the previous iteration.
    if (edge == none || flow.isHeader(phi.block)) {
        return;
    }
    std::vector<BlockId> path;
    for (BlockId block = function_.blocks[phi.block].predecessors[edge];
         block != flow.idom[phi.block] && path.size() < maxPathLength; block = flow.idom[block]) {
        path.push_back(block);
    }
    std::for_each(path.rbegin(), path.rend(), [&](BlockId block) { assumeEdge(block); });
    assume(phi.operands[edge], truth);
}

void Facts::assume(ValueId condition, bool truth)
{
    const Interval before = known_[condition];
    narrow(condition, Interval::of(truth ? 1 : 0));
    const Instruction& made = function_[condition];
    if (++conditionsFollowed_ > maxConditionsFollowed || made.operands.empty() || before.isEmpty()) {
        return;
    }
    const ValueId left = made.operands.front();
    const ValueId right = made.operands.back();
    if (isFloat(function_[left].type)) {
        // A float that exceeds a non-negative constant is not 0.
        if (made.op == Op::Less && truth && function_[left].op == Op::Constant && known_[left].low >= 0) {
            narrow(right, Interval::from(std::max<int64_t>(known_[left].low, 1)));
        }
        return;
    }
    switch (made.op) {
    case Op::Not:
        return assume(left, !truth);
    case Op::And:
    case Op::Or:
        if (truth == (made.op == Op::And)) {
            assume(left, truth);
            assume(right, truth);
        }
        return;
    case Op::Convert:
        return narrow(left, truth ? known_[left].without(0) : Interval::of(0));
    case Op::Equal:
    case Op::NotEqual:
        return assumeEqual(left, right, truth == (made.op == Op::Equal));
    case Op::Less:
        return truth ? assumeOrder(left, right, 1) : assumeOrder(right, left, 0);
    case Op::LessEqual:
        return truth ? assumeOrder(left, right, 0) : assumeOrder(right, left, 1);
    case Op::Within:
        if (truth) {
            narrow(left, Interval::from(0));
            assumeOrder(left, right, 1);
        }
        return;
    case Op::Phi:
        return assumeChoice(made, truth);
    default:
        return;
    }
}

void Facts::assumeEdge(BlockId block)
{
    const BlockId before = kernel_.flow.idom[block];
    if (const Block& branch = function_.blocks[before];
        branch.terminator == Terminator::Branch && function_.blocks[block].predecessors.front() == before) {
        const bool wasForAll = holdsForAll_;
        holdsForAll_ = wasForAll && (!kernel_.steering.hasBarriers || kernel_.steering.branchSteers[before]);
        assume(branch.operand, branch.successors[0] == block);
        isContradicted_ = isContradicted_ && holdsForAll_;
        holdsForAll_ = wasForAll;
    }
}

bool Facts::assumeEntered(BlockId block)
{
    holdsForAll_ = true;
    isContradicted_ = false;
    conditionsFollowed_ = 0;
    assumeEdge(block);
    return !isContradicted_;
}

bool Facts::assumePassed(ValueId check)
{
    holdsForAll_ = !kernel_.steering.hasBarriers || kernel_.steers(check);
    isContradicted_ = false;
    conditionsFollowed_ = 0;
    const Instruction& made = function_[check];
    if (made.op == Op::CheckThat) {
        assume(made.operands[1], true);
    } else if (made.type == Type::Int) {
        narrow(made.operands[0], known_[check]);
    }
    return !isContradicted_ || !holdsForAll_;
}

int64_t Facts::leastDifference(ValueId left, ValueId right, bool forSteering) const
{
    int64_t least = INT64_MIN;
    for (size_t at = changes_.size() - std::min(changes_.size(), maxChangesSearched); at < changes_.size(); ++at) {
        const Change& change = changes_[at];
        if (change.value == left && change.lesser == right && (change.holdsForAll || !forSteering)) {
            least = std::max(least, change.before.low);
        }
    }
    return least;
}

} // namespace rindow::compiler
