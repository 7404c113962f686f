#include "classes/simulation/source_line.hpp"

#include "zend/value.hpp"

namespace rindow::classes::simulation {
namespace {

// An assigning operator counts as one, since it reads the key before it writes.
bool addsNoKey(const zend_op& operation)
{
    switch (operation.opcode) {
    case ZEND_FETCH_DIM_R:
    case ZEND_FETCH_DIM_IS:
    case ZEND_FETCH_DIM_RW:
    case ZEND_FETCH_LIST_R:
    case ZEND_ASSIGN_DIM_OP:
    case ZEND_ISSET_ISEMPTY_DIM_OBJ:
    case ZEND_COUNT:
    case ZEND_FE_RESET_R:
    case ZEND_SEND_VAR:
        return true;
    default:
        return false;
    }
}

} // namespace

SourceLine SourceLine::writing(const zend_op_array& function, uint32_t parameter)
{
    const SourceLine start{function.filename, function.line_start};
    const auto names = [parameter](uint8_t type, znode_op operand) {
        return type == IS_CV && EX_VAR_TO_NUM(operand.var) == parameter;
    };
    uint32_t found = 0;
    for (uint32_t index = 0; index < function.last; ++index) {
        const zend_op& operation = function.opcodes[index];
        const bool uses = names(operation.op1_type, operation.op1) || names(operation.op2_type, operation.op2);
        if (!uses || addsNoKey(operation)) {
            continue;
        }
        if (found != 0 && found != operation.lineno) {
            return start;
        }
        found = operation.lineno;
    }
    return found != 0 ? SourceLine{function.filename, found} : start;
}

void SourceLine::raise(zend_class_entry* type, Pieces message) const
{
    zend::raiseAt(type, message, file != nullptr ? zend::view(file) : "", line);
}

} // namespace rindow::classes::simulation
