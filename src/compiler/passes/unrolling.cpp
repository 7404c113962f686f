#include "compiler/passes/unrolling.hpp"

namespace rindow::compiler {
namespace {

constexpr int64_t mostUnrolledRounds = 32;
constexpr size_t mostUnrolledValues = 1500;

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

} // namespace rindow::compiler
