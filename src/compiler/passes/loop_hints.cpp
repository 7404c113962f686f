#include "compiler/passes/loop_hints.hpp"

namespace rindow::compiler {
namespace {

constexpr int64_t maxUnrolledRounds = 32;
constexpr size_t maxUnrolledValues = 1500;
constexpr int64_t minHintedRounds = 32;
constexpr int maxPositionDepth = 8;
constexpr int64_t irregular = INT32_MAX;

// How much a value grows in each iteration of a loop: 0, 1, or else `irregular`.
int64_t strideOf(const Kernel& kernel, ValueId value, BlockId loop, int depth)
{
    const Instruction& made = kernel.function[value];
    if (!kernel.flow.isInLoop(made.block, loop) || (made.op == Op::Phi && made.block != loop)) {
        return 0;
    }
    if (made.op == Op::Phi) {
        const Instruction& next = kernel.function[made.operands.back()];
        const bool counts =
            next.op == Op::Add && next.operands[0] == value && kernel.function[next.operands[1]].integer == 1;
        return counts ? 1 : irregular;
    }
    int64_t stride = 0;
    for (size_t at = 0; at < (made.givesFirstOperand() ? 1 : made.operands.size()) && stride < irregular; ++at) {
        stride += depth < maxPositionDepth ? strideOf(kernel, made.operands[at], loop, depth + 1) : irregular;
    }
    return stride == 0 || (stride == 1 && (made.op == Op::Add || made.givesFirstOperand())) ? stride : irregular;
}

} // namespace

std::vector<bool> chooseUnrolling(const Kernel& kernel, const Plan& general)
{
    const Flow& flow = kernel.flow;
    std::vector<bool> isUnrolled(flow.loopOf.size());
    // The size of each loop once its inner loops are unrolled. Walking backwards finishes those first.
    std::vector<size_t> sizes(isUnrolled.size());
    for (auto block = flow.order.rbegin(); block != flow.order.rend(); ++block) {
        const BlockId loop = flow.loopOf[*block];
        if (loop == none) {
            continue;
        }
        for (const ValueId value : kernel.function.blocks[*block].values) {
            const Instruction& made = kernel.function[value];
            const bool isFree = made.givesFirstOperand() && made.op != Op::CheckNonZero;
            sizes[loop] += made.isBarrier() ? maxUnrolledValues : (isFree ? 0 : 1);
        }
        if (loop == *block) {
            const int64_t rounds = general.rounds[loop];
            isUnrolled[loop] = rounds <= maxUnrolledRounds && sizes[loop] * rounds < maxUnrolledValues;
            if (flow.outerLoop[loop] != none) {
                sizes[flow.outerLoop[loop]] += isUnrolled[loop] ? sizes[loop] * rounds : maxUnrolledValues;
            }
        }
    }
    return isUnrolled;
}

std::vector<LoopHint> chooseLoopHints(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled)
{
    const Function& function = kernel.function;
    const Flow& flow = kernel.flow;
    const auto rolledFrom = [&](BlockId loop) {
        while (loop != none && isUnrolled[loop]) {
            loop = flow.outerLoop[loop];
        }
        return loop;
    };
    struct Seen {
        bool isStraight = false;
        bool isOfConsecutiveInts = false;
        bool holdsUnrolled = false;
    };
    std::vector<Seen> seen(isUnrolled.size());
    for (const BlockId id : flow.order) {
        const BlockId loop = rolledFrom(flow.loopOf[id]);
        const Block& block = function.blocks[id];
        if (loop == none) {
            continue;
        }
        Seen& own = seen[loop];
        if (loop == id) {
            const auto isInt = [&function](ValueId phi) { return function[phi].type == Type::Int; };
            own.isStraight = plan.rounds[loop] >= minHintedRounds && plan.rounds[loop] != INT64_MAX;
            own.isOfConsecutiveInts = block.phis.size() > 1 && std::all_of(block.phis.begin(), block.phis.end(), isInt);
            if (const BlockId outer = rolledFrom(flow.outerLoop[loop]); outer != none) {
                seen[outer].isStraight = false;
            }
        }
        own.holdsUnrolled = own.holdsUnrolled || flow.loopOf[id] != loop;
        own.isStraight = own.isStraight && (block.terminator != Terminator::Branch || flow.isHeader(id));
        for (const ValueId value : block.values) {
            const Instruction& made = function[value];
            own.isStraight = own.isStraight && !made.hasEffect() && (made.fault == none || plan.has(value, Safe));
            own.isOfConsecutiveInts =
                own.isOfConsecutiveInts && (made.op != Op::Load || strideOf(kernel, made.operands[0], loop, 0) <= 1);
        }
    }
    std::vector<LoopHint> hints;
    for (const Seen& loop : seen) {
        const LoopHint possible = loop.isOfConsecutiveInts
                                      ? LoopHint::Vectorise
                                      : (loop.holdsUnrolled ? LoopHint::Interleave : LoopHint::None);
        hints.push_back(loop.isStraight ? possible : LoopHint::None);
    }
    return hints;
}

} // namespace rindow::compiler
