#include "zend/opcodes/comparisons.hpp"

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/numbers.hpp"

namespace rindow::opcodes {
namespace {

template <class Number>
bool holds(Op op, Number left, Number right)
{
    return op == Op::Equal ? left == right
                           : (op == Op::NotEqual ? left != right : (op == Op::Less ? left < right : left <= right));
}

ValueId compareValues(compiler::Builder& builder, Op op, ValueId left, ValueId right)
{
    if (!builder.isConstant(left) || !builder.isConstant(right)) {
        return builder.add(op, Type::Bool, {left, right});
    }
    const Instruction& one = builder[left];
    const Instruction& other = builder[right];
    return builder.boolean(compiler::isFloat(one.type) ? holds(op, one.real, other.real)
                                                       : holds(op, one.integer, other.integer));
}

// Whether a string from outside is a literal or a single byte. Its bytes are read only if it has that length.
ValueId spells(Context& context, const Operand& given, const Operand& wanted)
{
    compiler::Builder& builder = context.builder;
    const ValueId length = lengthOf(context, wanted);
    context.countTowardLimit(static_cast<size_t>(builder[length].integer));
    const auto [fits, differs] = builder.branch(compareValues(builder, Op::Equal, lengthOf(context, given), length));
    builder.block = fits;
    ValueId same = builder.boolean(true);
    for (int64_t at = 0; at < builder[length].integer; ++at) {
        const ValueId byte =
            wanted.kind == Kind::Letter ? wanted.value : builder.integer(static_cast<uint8_t>(wanted.text[at]));
        const ValueId held = elementAt(context, given, builder.integer(at))->value;
        same = builder.both(same, compareValues(builder, Op::Equal, held, byte));
    }
    builder.block = builder.addBlock();
    builder.jump(fits, builder.block);
    builder.jump(differs, builder.block);
    const ValueId result = builder.addPhi(Type::Bool, none);
    builder.function[result].operands = {same, builder.boolean(false)};
    return result;
}

} // namespace

uint32_t typesOf(const Operand& operand)
{
    if (operand.isArray() || operand.isString()) {
        return operand.isArray() ? MAY_BE_ARRAY : MAY_BE_STRING;
    }
    if (operand.isNumber()) {
        return (operand.isFloat() ? MAY_BE_DOUBLE : 0) |
               (operand.kind == Kind::Int || operand.kind == Kind::Mixed ? MAY_BE_LONG : 0);
    }
    return operand.kind == Kind::Bool ? MAY_BE_BOOL : (operand.kind == Kind::Null ? MAY_BE_NULL : MAY_BE_OBJECT);
}

ValueId truthOf(Context& context, const Operand& operand)
{
    compiler::Builder& builder = context.builder;
    if (operand.kind == Kind::Letter) {
        return compareValues(builder, Op::NotEqual, operand.value, builder.integer('0'));
    }
    if (operand.isString()) {
        context.refuse({"A string cannot be a condition in a kernel; test its strlen()"});
    }
    if (operand.isScalar() || operand.isArray()) {
        return builder.convert(operand.isScalar() ? operand.value : lengthOf(context, operand), Type::Bool);
    }
    return builder.boolean(operand.kind != Kind::Null);
}

ValueId compare(Context& context, Op op, const Operand& left, const Operand& right)
{
    compiler::Builder& builder = context.builder;
    const auto isCondition = [](const Operand& one, const Operand& other) {
        return one.kind == Kind::Bool || (one.kind == Kind::Null && !other.isString());
    };
    if (isCondition(left, right) || isCondition(right, left)) {
        const ValueId one = truthOf(context, left);
        return compareValues(builder, op, one, truthOf(context, right));
    }
    if (left.kind == right.kind && (left.kind == Kind::Int || left.kind == Kind::Letter)) {
        return compareValues(builder, op, left.value, right.value);
    }
    const ValueId one = toFloat(context, left, "compared");
    const ValueId other = toFloat(context, right, "compared");
    const ValueId wideOne = widened(context, one);
    const ValueId wideOther = widened(context, other);
    const bool areWide = builder[wideOne].type == builder[wideOther].type;
    return compareValues(builder, op, areWide ? wideOne : one, areWide ? wideOther : other);
}

ValueId identical(Context& context, const Operand& left, const Operand& right)
{
    if ((typesOf(left) & typesOf(right)) == 0 || left.kind == Kind::Null) {
        return context.builder.boolean(left.kind == right.kind);
    }
    const auto isLiteral = [](const Operand& operand) {
        return operand.kind == Kind::Text || operand.kind == Kind::Letter;
    };
    if (isLiteral(left) && isLiteral(right) && (left.kind == Kind::Text || right.kind == Kind::Text)) {
        return context.builder.boolean(left.kind == right.kind && left.text == right.text);
    }
    if (isLiteral(left) != isLiteral(right)) {
        return isLiteral(left) ? spells(context, right, left) : spells(context, left, right);
    }
    refuseMixed(context, left, "compared with === or match");
    refuseMixed(context, right, "compared with === or match");
    return compare(context, Op::Equal, left, right);
}

const Operand* spaceship(Context& context, const Operand& left, const Operand& right)
{
    compiler::Builder& builder = context.builder;
    // What NaN gives depends on the version of PHP.
    zval nan;
    zval zero;
    ZVAL_DOUBLE(&nan, NAN);
    ZVAL_DOUBLE(&zero, 0);
    const ValueId unordered = builder.integer(left.isFloat() || right.isFloat() ? zend_compare(&nan, &zero) : 0);
    const ValueId isLess = compare(context, Op::Less, left, right);
    const ValueId isGreater = compare(context, Op::Less, right, left);
    const ValueId rest = builder.select(compare(context, Op::Equal, left, right), builder.integer(0), unordered);
    return context.scalar(
        Kind::Int, builder.select(isLess, builder.integer(-1), builder.select(isGreater, builder.integer(1), rest)));
}

} // namespace rindow::opcodes
