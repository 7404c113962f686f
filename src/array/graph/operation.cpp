#include "array/graph/operation.hpp"

#include "compiler/ir/math_functions.hpp"

namespace rindow::array {
namespace {

constexpr DTypeRule ruleFor(compiler::MathResult result)
{
    if (result == compiler::MathResult::Bool) {
        return DTypeRule::TestOfFloat;
    }
    return result == compiler::MathResult::Whole ? DTypeRule::Whole : DTypeRule::Float;
}

} // namespace

const OperationInfo operations[] = {
#define FUNCTION(id, name, arity, result, cost)                                                                        \
    {#id, OperationKind::Elementwise, cost, arity, ruleFor(compiler::MathResult::result)},
#define ARITHMETIC(id, arity, rule, cost, code) {#id, OperationKind::Elementwise, cost, arity, DTypeRule::rule},
#define STEP(id, kind, cost) {#id, OperationKind::kind, cost},
#include "compiler/ir/operations.inc"
};

} // namespace rindow::array
