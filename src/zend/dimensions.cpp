#include "zend/dimensions.hpp"

namespace rindow::zend {
namespace {

// 1 for ++, -1 for --, and else 0.
int pendingStep()
{
    const zend_execute_data* frame = EG(current_execute_data);
    if (frame == nullptr || !ZEND_USER_CODE(frame->func->type) || frame->opline->opcode != ZEND_FETCH_DIM_RW) {
        return 0;
    }
    const zend_op& next = frame->opline[1];
    if (next.op1_type != IS_VAR || next.op1.var != frame->opline->result.var) {
        return 0;
    }
    return next.opcode == ZEND_PRE_INC || next.opcode == ZEND_POST_INC   ? 1
           : next.opcode == ZEND_PRE_DEC || next.opcode == ZEND_POST_DEC ? -1
                                                                         : 0;
}

} // namespace

bool isStepPending(const zval* index, int type)
{
    return type == BP_VAR_RW && index != nullptr && pendingStep() != 0;
}

zval* stepElement(zend_object* object, zval* index, zval* result)
{
    const int step = pendingStep();
    zval* found = nullptr;
    boundary([&] {
        const Value held(object);
        Value before;
        guarded([&] { object->handlers->read_dimension(object, index, BP_VAR_R, before.get()); });
        // It may be a view, which the write would change.
        if (zval* read = before.get(); Z_TYPE_P(read) == IS_OBJECT && Z_OBJ_HT_P(read) == object->handlers &&
                                       object->handlers->do_operation != nullptr) {
            const Value view = std::exchange(before, {});
            guarded([&] { ZVAL_OBJ(before.get(), object->handlers->clone_obj(Z_OBJ_P(view.get()))); });
        }
        Value after(before.get());
        guarded([&] { step > 0 ? increment_function(after.get()) : decrement_function(after.get()); });
        guarded([&] { object->handlers->write_dimension(object, index, after.get()); });
        // Anything but a reference draws a notice that the change has no effect.
        set(result, before);
        ZVAL_MAKE_REF(result);
        found = result;
    });
    return found;
}

void refuseUnion(const zval* value)
{
    const zend_execute_data* frame = EG(current_execute_data);
    if (Z_TYPE_P(value) == IS_ARRAY && frame != nullptr && ZEND_USER_CODE(frame->func->type) &&
        frame->opline->opcode == ZEND_ASSIGN_DIM_OP) {
        raise(zend_ce_type_error, {"A complex element is a list, to which += cannot add; assign [real, imag] instead"});
    }
}

} // namespace rindow::zend
