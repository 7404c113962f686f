#include "classes/simulation/error_handler.hpp"

namespace rindow::classes::simulation {
namespace {

// Such as " in $x of length 3", where the warning is about a variable and not about a row or a result.
std::string describeIndexedVariable()
{
    zend_execute_data* frame = EG(current_execute_data)->prev_execute_data;
    if (frame == nullptr || frame->func == nullptr || !ZEND_USER_CODE(frame->func->type) ||
        frame->opline->op1_type != IS_CV) {
        return "";
    }
    const uint32_t slot = frame->opline->op1.var;
    const zval* variable = ZEND_CALL_VAR(frame, slot);
    ZVAL_DEREF(variable);
    if (Z_TYPE_P(variable) != IS_ARRAY && Z_TYPE_P(variable) != IS_STRING) {
        return "";
    }
    const size_t length =
        Z_TYPE_P(variable) == IS_ARRAY ? zend_hash_num_elements(Z_ARRVAL_P(variable)) : Z_STRLEN_P(variable);
    return join({" in $", zend::view(frame->func->op_array.vars[EX_VAR_TO_NUM(slot)]), " of length ", length});
}

} // namespace

bool ErrorHandler::handle(zend_long level, zval* arguments, uint32_t count)
{
    if (!callable || (levels & level) == 0) {
        return false;
    }
    return Z_TYPE_P(zend::callFunction(callable.get(), count, arguments).get()) != IS_FALSE;
}

void raiseIfOutOfRange(std::string_view warning, const WorkItem& item)
{
    if (startsWith(warning, "Undefined array key") || startsWith(warning, "Uninitialized string offset")) {
        zend::raise(spl_ce_OutOfRangeException, {warning, describeIndexedVariable(), ", read by ", item.name()});
    }
}

} // namespace rindow::classes::simulation
