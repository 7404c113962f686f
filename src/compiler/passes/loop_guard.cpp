#include "compiler/passes/loop_guard.hpp"

#include "compiler/ir/flow.hpp"
#include "compiler/ir/verify.hpp"
#include "compiler/passes/storage.hpp"

namespace rindow::compiler {

bool mayLoop(const Function& function)
{
    const Flow flow(function);
    const auto hidesLoop = [&function](ValueId value) {
        const Instruction& made = function[value];
        return (made.isArray() && !isTable(function, value)) || (made.op == Op::Atomic && isFloat(made.type));
    };
    return std::any_of(flow.order.begin(), flow.order.end(), [&](BlockId block) {
        const std::vector<ValueId>& values = function.blocks[block].values;
        return flow.isHeader(block) || std::any_of(values.begin(), values.end(), hidesLoop);
    });
}

void guardLoops(Builder& builder)
{
    const Function& function = builder.function;
    if (!mayLoop(function)) {
        return;
    }
    Fault fault{FaultKind::Thrown,
                "This device's driver has cut a loop short, as it does after 65,535 rounds in one work-item; "
                "spread the work over more items, or use a later Mesa"};
    fault.className = "RuntimeException";

    builder.checks = true;
    builder.location = function[0].location;
    for (const BlockId block : Flow(function).order) {
        if (function.blocks[block].terminator == Terminator::Return) {
            builder.block = block;
            builder.addChecked(Op::CheckThat, Type::Int,
                               {builder.integer(0), builder.addCall("loops_still_run", Type::Bool, {})}, fault);
        }
    }
    verifyIfEnabled(function, "guardLoops");
}

} // namespace rindow::compiler
