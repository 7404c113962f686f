#pragma once

#include "zend/opcodes/context.hpp"

// PHP's operators on numbers and bools. What depends only on constants is left to PHP's own code.
namespace rindow::opcodes {

constexpr compiler::Rounding roundingOfPhp =
    PHP_VERSION_ID < 80400 ? compiler::Rounding::PreRounded : compiler::Rounding::Nearest;

// `opcode` is that of a binary operator, such as ZEND_ADD.
const Operand* arithmetic(Context& context, uint8_t opcode, const Operand& left, const Operand& right);
const Operand* complement(Context& context, const Operand& operand);
ValueId nonZero(Context& context, ValueId divisor, const char* message);

// Writes a constant number or bool to `target`. Returns false for any other operand.
bool toConstant(const Context& context, const Operand& operand, zval* target);
// A constant number, bool, string or null; undefined for any other operand.
zend::Value constantOf(const Context& context, const Operand& operand);
// For a device with no float64: an operator, or else a built-in function, that PHP itself applies at each launch, to
// one or two numbers that are known by then. Null if they are not, or if the device has float64.
const Operand* computedAtLaunch(Context& context, uint8_t opcode, std::string_view function,
                                const std::vector<const Operand*>& operands);

// These refuse what is no number or bool. `use` completes "cannot be ...".
ValueId toFloat(Context& context, const Operand& operand, const char* use);
ValueId toInt(Context& context, const Operand& operand, const char* use);
const Operand* asFloat(Context& context, const Operand& operand);
// Refuses the kind Number. Call it where PHP would treat an int and a float differently.
void refuseNumber(const Context& context, const Operand& operand, const char* use);

// A float32 that comes from ints and literals alone, computed again in float64. Any other is returned as it is.
ValueId widened(Context& context, ValueId value);
// If the float is a rounded ratio of ints, returns the same number as an int; else none.
ValueId quotientIn(Context& context, ValueId value);

} // namespace rindow::opcodes
