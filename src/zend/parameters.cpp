#include "zend/parameters.hpp"

#include <algorithm>

namespace rindow::zend {

Value defaultOf(const zend_op_array& code, uint32_t position, zend_class_entry* scope)
{
    const zend_op* start = code.opcodes;
    const zend_op* end = start + code.last;
    const zend_op* receiver = std::find_if(start, end, [position](const zend_op& step) {
        return (step.opcode == ZEND_RECV || step.opcode == ZEND_RECV_INIT) && step.op1.num == position + 1;
    });
    if (receiver == end || receiver->opcode != ZEND_RECV_INIT) {
        return {};
    }
    Value value(RT_CONSTANT(receiver, receiver->op2));
    if (Z_TYPE_P(value.get()) == IS_CONSTANT_AST) {
        guarded([&] { zval_update_constant_ex(value.get(), scope); });
    }
    return value;
}

std::vector<const zval*> givenTo(const zend_op_array& closure, HashTable* arguments, FunctionRef<void(Pieces)> refuse)
{
    std::vector<const zval*> given(closure.num_args);
    if (arguments == nullptr) {
        return given;
    }
    const zend_arg_info* parameters = closure.arg_info;
    forEach(arguments, [&](const zval* value, zend_string* name, zend_ulong position) {
        if (name != nullptr) {
            const auto isNamed = [name](const zend_arg_info& each) { return zend_string_equals(each.name, name); };
            position = std::find_if(parameters, parameters + given.size(), isNamed) - parameters;
        }
        if (position >= given.size()) {
            refuse({"must hold only the closure's ", given.size(), " parameters, but has ",
                    name != nullptr ? join({"$", view(name)})
                                    : join({"the position ", static_cast<zend_long>(position)})});
        } else if (std::exchange(given[position], value) != nullptr) {
            refuse({"must not give $", view(parameters[position].name), " both by position and by name"});
        }
    });
    return given;
}

} // namespace rindow::zend
