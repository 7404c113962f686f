// Numbers that are ints on one way and floats on another. Their ints are computed beside the floats, with no checks, so
// that those vanish wherever nothing can tell the two apart.

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

// A wrapped result is a multiple of 2^64 away from the true one, which no rounding comes near.
constexpr double wrappedDistance = 0x1p62;

const Operand* mixed(Context& context, ValueId value, ValueId integer, ValueId isInteger)
{
    Operand made{Kind::Mixed, value};
    made.integer = integer;
    made.isInteger = isInteger;
    return context.keep(std::move(made));
}

ValueId dividesEvenly(Context& context, ValueId dividend, ValueId divisor)
{
    compiler::Builder& builder = context.builder;
    const ValueId isMinusOne = isEqual(context, divisor, builder.integer(-1));
    const ValueId overflows = builder.both(isMinusOne, isEqual(context, dividend, builder.integer(INT64_MIN)));
    const ValueId rest = builder.add(Op::Remainder, Type::Int, {dividend, divisor});
    return builder.both(isEqual(context, rest, builder.integer(0)), builder.negation(overflows));
}

ValueId quotientOf(compiler::Builder& builder, std::vector<ValueId> operands)
{
    return builder.add(Op::Quotient, Type::Int, std::move(operands),
                       static_cast<uint32_t>(compiler::Rounding::TowardZero));
}

} // namespace

Type typeOfPart(const Context& context, Kind kind, size_t part)
{
    return part == 0 ? context.typeOf(kind) : (part == 1 ? Type::Int : Type::Bool);
}

ValueId partOf(Context& context, const Operand& number, Kind kind, size_t part)
{
    compiler::Builder& builder = context.builder;
    const Kind own = number.kind == Kind::Private ? number.element : number.kind;
    if (part == 0 || own == Kind::Mixed) {
        return builder.convert(number.part(part), typeOfPart(context, kind, part));
    }
    const bool isInteger = own == Kind::Int || own == Kind::Bool;
    if (part == 1) {
        return isInteger ? builder.convert(number.value, Type::Int) : none;
    }
    const ValueId truth = builder.boolean(isInteger);
    return number.kind == Kind::Private ? builder.addArray(Op::Fill, Type::Bool, builder[number.value].length, {truth})
                                        : truth;
}

const Operand* asMixed(Context& context, const Operand& integer)
{
    return mixed(context, context.builder.convert(integer.value, context.real), integer.value,
                 context.builder.boolean(true));
}

const Operand* exactRatio(Context& context, ValueId ratio)
{
    const std::vector<ValueId> operands = context.builder[ratio].operands;
    const ValueId isInteger = dividesEvenly(context, operands[0], operands[1]);
    return mixed(context, ratio, quotientOf(context.builder, operands), isInteger);
}

const Operand* exactResult(Context& context, uint8_t opcode, const Operand& left, const Operand& right, ValueId rounded)
{
    compiler::Builder& builder = context.builder;
    const ValueId one = partOf(context, left, Kind::Mixed, 1);
    ValueId other = partOf(context, right, Kind::Mixed, 1);
    const ValueId zero = builder.integer(0);
    ValueId isInteger = builder.both(partOf(context, left, Kind::Mixed, 2), partOf(context, right, Kind::Mixed, 2));
    if ((opcode == ZEND_ADD && one == zero) || (opcode <= ZEND_SUB && other == zero)) {
        return mixed(context, rounded, other == zero ? one : other, isInteger);
    }
    ValueId exact = none;
    if (opcode == ZEND_DIV) {
        const ValueId isUsable = builder.both(isInteger, builder.negation(isEqual(context, other, zero)));
        other = builder.select(isUsable, other, builder.integer(1));
        exact = quotientOf(builder, {one, other});
        isInteger = builder.both(isInteger, dividesEvenly(context, one, other));
    } else {
        if (opcode == ZEND_BOOL) {
            exact = builder.select(builder.add(Op::Less, Type::Bool, {one, zero}),
                                   builder.addCall("wrapping_subtract", Type::Int, {zero, one}), one);
        } else if (opcode == ZEND_POW && other == builder.integer(2)) {
            exact = builder.addCall("wrapping_multiply", Type::Int, {one, one});
        } else if (opcode == ZEND_POW) {
            isInteger = builder.both(isInteger, builder.add(Op::LessEqual, Type::Bool, {zero, other}));
            exact = builder.addCall("wrapping_power", Type::Int, {one, builder.select(isInteger, other, zero)});
        } else {
            exact = builder.addCall(
                opcode == ZEND_ADD ? "wrapping_add" : (opcode == ZEND_SUB ? "wrapping_subtract" : "wrapping_multiply"),
                Type::Int, {one, other});
        }
        const ValueId apart = builder.add(Op::Subtract, context.real, {rounded, builder.convert(exact, context.real)});
        isInteger = builder.both(isInteger, builder.add(Op::Less, Type::Bool,
                                                        {builder.add(Op::Abs, context.real, {apart}),
                                                         builder.real(context.real, wrappedDistance)}));
    }
    return mixed(context, builder.select(isInteger, builder.convert(exact, context.real), rounded), exact, isInteger);
}

Operand selectNumber(Context& context, ValueId condition, const Operand& then, const Operand& otherwise)
{
    Operand made{commonKind(then.kind, otherwise.kind)};
    for (size_t part = 0; part < made.partCount(); ++part) {
        const ValueId one = partOf(context, then, made.kind, part);
        const ValueId other = partOf(context, otherwise, made.kind, part);
        made.part(part) =
            one == none || other == none ? std::min(one, other) : context.builder.select(condition, one, other);
    }
    return made;
}

} // namespace rindow::opcodes
