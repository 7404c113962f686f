#include "compiler/passes/loop_hints.hpp"

namespace rindow::compiler {
namespace {

constexpr int64_t mostUnrolledRounds = 32;
constexpr size_t mostUnrolledValues = 1500;
constexpr int64_t fewestVectorRounds = 32;
constexpr int deepestPosition = 8;
constexpr int64_t irregular = INT32_MAX;

// How far a value moves in each round of a loop.
int64_t paceOf(const Kernel& kernel, ValueId value, BlockId loop, int depth)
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
    int64_t pace = 0;
    for (size_t at = 0; at < (made.givesFirstOperand() ? 1 : made.operands.size()) && pace < irregular; ++at) {
        pace += depth < deepestPosition ? paceOf(kernel, made.operands[at], loop, depth + 1) : irregular;
    }
    return pace == 0 || (pace == 1 && (made.op == Op::Add || made.givesFirstOperand())) ? pace : irregular;
}

} // namespace

std::vector<bool> chooseUnrolling(const Kernel& kernel, const Plan& general)
{
    const Flow& flow = kernel.flow;
    std::vector<bool> isUnrolled(flow.loopOf.size());
    // Of each loop, with its inner loops as they will be. Those come later in the order than their headers.
    std::vector<size_t> sizes(isUnrolled.size());
    for (auto block = flow.order.rbegin(); block != flow.order.rend(); ++block) {
        const BlockId loop = flow.loopOf[*block];
        if (loop == none) {
            continue;
        }
        for (const ValueId value : kernel.function.blocks[*block].values) {
            const Instruction& made = kernel.function[value];
            const bool isFree = made.givesFirstOperand() && made.op != Op::CheckNonZero;
            sizes[loop] += made.isBarrier() ? mostUnrolledValues : (isFree ? 0 : 1);
        }
        if (loop == *block) {
            const int64_t rounds = general.rounds[loop];
            isUnrolled[loop] = rounds <= mostUnrolledRounds && sizes[loop] * rounds < mostUnrolledValues;
            if (flow.outerLoop[loop] != none) {
                sizes[flow.outerLoop[loop]] += isUnrolled[loop] ? sizes[loop] * rounds : mostUnrolledValues;
            }
        }
    }
    return isUnrolled;
}

std::vector<bool> findIntReductions(const Kernel& kernel, const Plan& plan, const std::vector<bool>& isUnrolled)
{
    const Function& function = kernel.function;
    const Flow& flow = kernel.flow;
    const auto rolledFrom = [&](BlockId loop) {
        while (loop != none && isUnrolled[loop]) {
            loop = flow.outerLoop[loop];
        }
        return loop;
    };
    std::vector<bool> suits(isUnrolled.size());
    for (const BlockId id : flow.order) {
        const BlockId loop = rolledFrom(flow.loopOf[id]);
        const Block& block = function.blocks[id];
        if (loop == id) {
            const auto isInt = [&function](ValueId phi) { return function[phi].type == Type::Int; };
            suits[loop] = plan.rounds[loop] >= fewestVectorRounds && plan.rounds[loop] != INT64_MAX &&
                          block.phis.size() > 1 && std::all_of(block.phis.begin(), block.phis.end(), isInt);
            if (const BlockId outer = rolledFrom(flow.outerLoop[loop]); outer != none) {
                suits[outer] = false;
            }
        }
        const auto hinders = [&](ValueId value) {
            const Instruction& made = function[value];
            return made.hasEffect() || (made.fault != none && !plan.has(value, Safe)) ||
                   (made.op == Op::Load && paceOf(kernel, made.operands[0], loop, 0) > 1);
        };
        if (loop != none && suits[loop]) {
            suits[loop] = (block.ending != Ending::Branch || flow.isHeader(id)) &&
                          std::none_of(block.values.begin(), block.values.end(), hinders);
        }
    }
    return suits;
}

} // namespace rindow::compiler
