#include "zend/opcodes/layout.hpp"

#include "zend/value.hpp"

#include <algorithm>

namespace rindow::opcodes {
namespace {

// The successors of an opcode, or nothing if it only falls through. An unknown opcode is refused later, when it is
// reached.
std::optional<std::vector<const zend_op*>> targetsOf(const zend_op* step)
{
    using Targets = std::vector<const zend_op*>;
    switch (step->opcode) {
    case ZEND_JMP:
        return Targets{OP_JMP_ADDR(step, step->op1)};
#if PHP_VERSION_ID < 80200
    case ZEND_JMPZNZ:
        return Targets{ZEND_OFFSET_TO_OPLINE(step, step->extended_value), OP_JMP_ADDR(step, step->op2)};
#endif
#if PHP_VERSION_ID >= 80300
    case ZEND_BIND_INIT_STATIC_OR_JMP:
#endif
#if PHP_VERSION_ID >= 80400
    case ZEND_JMP_FRAMELESS:
#endif
    case ZEND_JMPZ:
    case ZEND_JMPNZ:
    case ZEND_JMPZ_EX:
    case ZEND_JMPNZ_EX:
    case ZEND_JMP_SET:
    case ZEND_COALESCE:
    case ZEND_JMP_NULL:
        return Targets{step + 1, OP_JMP_ADDR(step, step->op2)};
    case ZEND_FE_FETCH_R:
    case ZEND_FE_FETCH_RW:
        return Targets{step + 1, ZEND_OFFSET_TO_OPLINE(step, step->extended_value)};
    case ZEND_SWITCH_LONG:
    case ZEND_SWITCH_STRING:
    case ZEND_MATCH: {
        Targets targets(step->opcode != ZEND_MATCH ? 1 : 0, step + 1);
        zend::forEachValue(Z_ARRVAL_P(RT_CONSTANT(step, step->op2)), [&](const zval* offset) {
            targets.push_back(ZEND_OFFSET_TO_OPLINE(step, Z_LVAL_P(offset)));
        });
        targets.push_back(ZEND_OFFSET_TO_OPLINE(step, step->extended_value));
        return targets;
    }
    case ZEND_RETURN:
    case ZEND_THROW:
    case ZEND_MATCH_ERROR:
    case ZEND_VERIFY_NEVER_TYPE:
        return Targets();
    default:
        return std::nullopt;
    }
}

// The variable that an opcode visibly assigns. A write through a reference argument shows only once the callee is
// known.
uint32_t variableAssignedBy(const zend_op& step)
{
    constexpr uint8_t writers[] = {ZEND_ASSIGN,       ZEND_ASSIGN_OP,   ZEND_ASSIGN_DIM,   ZEND_ASSIGN_DIM_OP,
                                   ZEND_PRE_INC,      ZEND_PRE_DEC,     ZEND_POST_INC,     ZEND_POST_DEC,
                                   ZEND_SEND_REF,     ZEND_FETCH_DIM_W, ZEND_FETCH_DIM_RW, ZEND_ASSIGN_OBJ,
                                   ZEND_ASSIGN_OBJ_OP};
    if (step.op1_type == IS_CV && std::count(std::begin(writers), std::end(writers), step.opcode) != 0) {
        return EX_VAR_TO_NUM(step.op1.var);
    }
    if (step.opcode == ZEND_FE_FETCH_R && step.op2_type == IS_CV) {
        return EX_VAR_TO_NUM(step.op2.var);
    }
    return step.result_type == IS_CV ? EX_VAR_TO_NUM(step.result.var) : compiler::none;
}

} // namespace

Layout::Layout(const zend_op_array& code) : first_(code.opcodes), flow(cut(code))
{
    for (const uint32_t block : flow.order) {
        for (const zend_op* step = begin(block); step != end(block); ++step) {
            const uint32_t variable = variableAssignedBy(*step);
            for (uint32_t loop = flow.loopOf[block]; variable != compiler::none && loop != compiler::none;
                 loop = flow.outerLoop[loop]) {
                assigned[loop].push_back(variable);
            }
        }
    }
}

compiler::Graph Layout::cut(const zend_op_array& code)
{
    std::vector<bool> isStart(code.last + 1);
    isStart[0] = true;
    for (uint32_t at = 0; at < code.last; ++at) {
        if (const auto targets = targetsOf(first_ + at)) {
            isStart[at + 1] = true;
            std::for_each(targets->begin(), targets->end(),
                          [&](const zend_op* target) { isStart[target - first_] = true; });
        }
    }
    for (uint32_t at = 0; at < code.last; ++at) {
        if (isStart[at]) {
            starts_.push_back(at);
        }
        blockOf_.push_back(static_cast<uint32_t>(starts_.size() - 1));
    }
    compiler::Graph successors(starts_.size());
    starts_.push_back(code.last);
    for (uint32_t block = 0; block < successors.size(); ++block) {
        for (const zend_op* target : targetsOf(end(block) - 1).value_or(std::vector{end(block)})) {
            if (target != first_ + code.last) {
                successors[block].push_back(blockAt(target));
            }
        }
    }
    return successors;
}

} // namespace rindow::opcodes
