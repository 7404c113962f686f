// The operators of DeviceArray, and its elementwise methods.

#include "array/operations/elementwise.hpp"
#include "array/operations/gaps.hpp"
#include "array/operations/rounding.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "zend/opcodes/numbers.hpp"

namespace rindow::classes {
namespace {

using array::Operation;

std::optional<Operation> operationFor(uint8_t opcode)
{
    constexpr std::pair<uint8_t, Operation> operators[] = {
        {ZEND_ADD, Operation::Add},      {ZEND_SUB, Operation::Subtract},  {ZEND_MUL, Operation::Multiply},
        {ZEND_DIV, Operation::Divide},   {ZEND_MOD, Operation::Remainder}, {ZEND_POW, Operation::Power},
        {ZEND_BW_AND, Operation::And},   {ZEND_BW_OR, Operation::Or},      {ZEND_BW_XOR, Operation::Xor},
        {ZEND_SL, Operation::ShiftLeft}, {ZEND_SR, Operation::ShiftRight}, {ZEND_BW_NOT, Operation::Not}};
    const auto* found = std::find_if(std::begin(operators), std::end(operators),
                                     [opcode](const auto& each) { return each.first == opcode; });
    return found != std::end(operators) ? std::optional(found->second) : std::nullopt;
}

// It is given `.`, `!` and `xor` too, and leaves those to PHP.
zend_result operate(uint8_t opcode, zval* result, zval* first, zval* second)
{
    const std::optional<Operation> operation = operationFor(opcode);
    if (!operation || EG(exception) != nullptr) {
        return FAILURE;
    }
    zval made;
    ZVAL_UNDEF(&made);
    zend::boundary([&] {
        // Held, since user code may drop either.
        zend::Value left(Z_ISREF_P(first) ? Z_REFVAL_P(first) : first);
        if (*operation == Operation::Not) {
            return setArray(&made, [&] { return unary(Operation::Not, *ArrayObject::in(left.get())); });
        }
        zend::Value right(Z_ISREF_P(second) ? Z_REFVAL_P(second) : second);
        const cl::QueuePtr& queue =
            ArrayObject::in((ArrayObject::in(left.get()) != nullptr ? left : right).get())->queue();
        const auto read = [&queue](zval* value, const zval* beside) {
            return requireOperand(value, queue, "operand",
                                  dtypeForListsBeside(ArrayObject::in(beside), value, "operand"));
        };
        const array::Operand one = read(left.get(), right.get());
        const array::Operand other = read(right.get(), left.get());
        setArray(&made, [&] { return binary(*operation, one, other, "operand", runningLine); });
    });
    // In `$a += $b` the result is the first operand, which an exception leaves as it was.
    if (result != first) {
        ZVAL_COPY_VALUE(result, &made);
    } else if (!Z_ISUNDEF(made)) {
        std::swap(*result, made);
        zval_ptr_dtor(&made);
    }
    return SUCCESS;
}

void returnElementwise(zend::Call& call, Operation operation)
{
    const array::Operand self{thisArray(call)};
    if (infoOf(operation).arity == 1) {
        return setArray(call.result, [&] { return unary(operation, self.array); });
    }
    const array::Operand other = readOperandBeside(&self.array, call.next(), self.array.queue(), "other");
    setArray(call.result, [&] { return binary(operation, self, other, "other", runningLine); });
}

} // namespace

#define METHOD(method, id)                                                                                             \
    RINDOW_METHOD(DeviceArray, method)                                                                                 \
    {                                                                                                                  \
        returnElementwise(call, Operation::id);                                                                        \
    }
#include "compiler/ir/operations.inc"

RINDOW_METHOD(DeviceArray, round)
{
    const zend_long digits = call.next().integerOr(0);
    setArray(call.result, [&] { return rounded(thisArray(call), digits, opcodes::roundingOfPhp, runningLine); });
}

RINDOW_METHOD(DeviceArray, clip)
{
    const array::Array& self = thisArray(call);
    KeyMatcher keys;
    const auto readBound = [&](const char* parameter) {
        const zend::Argument bound = call.next();
        return bound.isNull() ? std::nullopt : std::optional(readOperand(bound, self.queue(), parameter, &keys));
    };
    const std::optional<array::Operand> least = readBound("min");
    const std::optional<array::Operand> most = readBound("max");
    setArray(call.result, [&] { return clip(self, least, most); });
}

RINDOW_METHOD(DeviceArray, nanToNum)
{
    const auto readFloatOrNull = [&call] {
        const zend::Argument number = call.next();
        return number.isNull() ? std::nullopt : std::optional(readArrayNumber(number, false).asFloat());
    };
    const double forNan = readFloatOrNull().value_or(0);
    const std::optional<double> forPositive = readFloatOrNull();
    const std::optional<double> forNegative = readFloatOrNull();
    setArray(call.result, [&] { return nanToNum(thisArray(call), forNan, forPositive, forNegative); });
}

RINDOW_METHOD(DeviceArray, where)
{
    const zend::Argument arguments[] = {call.next(), call.next(), call.next()};
    const cl::QueuePtr queue = queueAmong({arguments[0].value(), arguments[1].value(), arguments[2].value()});
    KeyMatcher keys;
    const array::Operand mask = readOperand(arguments[0], queue, "mask", &keys);
    const array::Operand then =
        readOperandBeside(ArrayObject::in(arguments[2].value()), arguments[1], queue, "then", &keys);
    const array::Operand otherwise =
        readOperandBeside(ArrayObject::in(arguments[1].value()), arguments[2], queue, "else", &keys);
    setArray(call.result, [&] { return where(queue, mask, then, otherwise); });
}

void installOperators()
{
    // Its result was an int before PHP 8.2.
    ArrayObject::handlers.do_operation = [](uint8_t opcode, zval* result, zval* first, zval* second) {
        return static_cast<decltype(ArrayObject::handlers.do_operation(0, result, first, second))>(
            operate(opcode, result, first, second));
    };
}

} // namespace rindow::classes
