#pragma once

#include "zend/opcodes/context.hpp"

// PHP's comparisons, conditions and casts.
namespace rindow::opcodes {

ValueId truthOf(Context& context, const Operand& operand);
// `op` is Op::Equal, NotEqual, Less or LessEqual.
ValueId compare(Context& context, Op op, const Operand& left, const Operand& right);
ValueId identical(Context& context, const Operand& left, const Operand& right);
const Operand* spaceship(Context& context, const Operand& left, const Operand& right);
// `type` is IS_LONG, IS_DOUBLE, _IS_BOOL or IS_STRING.
const Operand* castTo(Context& context, const Operand& operand, uint32_t type);
// The MAY_BE_* bits of the types that PHP could hold it as.
uint32_t typesOf(const Operand& operand);

} // namespace rindow::opcodes
