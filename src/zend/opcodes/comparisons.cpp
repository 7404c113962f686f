#include "zend/opcodes/comparisons.hpp"

#include "zend/opcodes/arrays.hpp"
#include "zend/opcodes/numbers.hpp"
#include "zend/opcodes/places.hpp"
#include "zend/opcodes/values.hpp"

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

// Objects of one class go by their properties. Any others that are not the same have no order, for which PHP gives 1.
const Operand* orderOfObjects(Context& context, const Operand& left, const Operand& right)
{
    const zend_class_entry* type = classOf(context, left);
    if (type != classOf(context, right) || isEnum(type)) {
        return context.integer(identical(context, left, right) == context.builder.boolean(true) ? 0 : 1);
    }
    const auto propertiesOf = [&](const Operand& object) {
        return (object.kind == Kind::Object ? instanceFrom(context, object) : &object)->items;
    };
    const std::vector<const Operand*> own = propertiesOf(left);
    const std::vector<const Operand*> others = propertiesOf(right);
    const Operand* order = context.integer(0);
    for (size_t at = 0; at < own.size(); ++at) {
        order = either(
            context, isEqual(context, order->value, context.builder.integer(0)),
            [&] {
                const Operand& one = usable(context, own[at], "A property");
                return spaceship(context, one, usable(context, others[at], "A property"));
            },
            [order] { return order; });
    }
    return order;
}

// Two objects from outside could hold each other in a ring.
bool isComparable(const Context& context, const Operand& one, const Operand& other)
{
    return isEnumCase(context, one) || one.kind == Kind::Instance ||
           (one.kind == Kind::Object && other.kind == Kind::Instance);
}

// For two arrays, objects or strings, or a string and what PHP converts to compare with it: -1, 0 or 1. Else null.
const Operand* orderOfOthers(Context& context, const Operand& left, const Operand& right)
{
    if (left.isArray() && right.isArray()) {
        return &context.caller->library("_order_of_arrays", {&left, &right});
    }
    if (isComparable(context, left, right) && isComparable(context, right, left)) {
        return orderOfObjects(context, left, right);
    }
    if ((!left.isString() && !right.isString()) || (left.kind == Kind::Letter && right.kind == Kind::Letter) ||
        left.kind == Kind::Bool || right.kind == Kind::Bool) {
        return nullptr;
    }
    zend::Value one = constantOf(context, left);
    zend::Value other = constantOf(context, right);
    if (one && other) {
        return context.integer(zend_compare(one.get(), other.get()));
    }
    const bool hasNumber = left.isNumber() || right.isNumber();
    const auto converted = [&](const Operand& operand) -> const Operand& {
        if (!operand.isString() && !operand.isNumber() && operand.kind != Kind::Null) {
            context.refuse({"In a kernel ", describe(operand), " cannot be compared with a string; use ==="});
        }
        return operand.isString() && hasNumber ? context.caller->library("_number", {&operand})
                                               : (operand.kind == Kind::Null ? *context.text("") : operand);
    };
    const Operand& first = converted(left);
    const Operand& second = converted(right);
    return hasNumber ? spaceship(context, first, second)
                     : &context.caller->library("_order_of_texts", {&first, &second});
}

bool isWord(const Operand& operand)
{
    return operand.isString() && (operand.kind == Kind::Text || !operand.text.empty()) &&
           is_numeric_string(operand.text.c_str(), operand.text.size(), nullptr, nullptr, false) == 0;
}

} // namespace

uint32_t typesOf(const Operand& operand)
{
    if (operand.kind == Kind::Union) {
        uint32_t types = 0;
        std::for_each(operand.items.begin(), operand.items.end(),
                      [&types](const Operand* each) { types |= typesOf(*each); });
        return types;
    }
    if (operand.kind == Kind::Message) {
        return MAY_BE_STRING;
    }
    if (operand.isArray() || operand.isString()) {
        return operand.isArray() ? MAY_BE_ARRAY : MAY_BE_STRING;
    }
    if (operand.isNumber()) {
        return (operand.isFloat() ? MAY_BE_DOUBLE : 0) |
               (operand.kind == Kind::Int || operand.kind >= Kind::Mixed ? MAY_BE_LONG : 0);
    }
    return operand.kind == Kind::Bool ? MAY_BE_BOOL : (operand.kind == Kind::Null ? MAY_BE_NULL : MAY_BE_OBJECT);
}

ValueId truthOf(Context& context, const Operand& operand)
{
    compiler::Builder& builder = context.builder;
    if (operand.kind == Kind::Letter) {
        return compareValues(builder, Op::NotEqual, operand.value, builder.integer('0'));
    }
    if (operand.kind == Kind::Union) {
        return testCases(context, operand, [&](const Operand& each) { return truthOf(context, each); });
    }
    if (operand.isString() || operand.kind == Kind::Message) {
        return operand.kind == Kind::Text ? builder.boolean(!operand.text.empty())
                                          : context.caller->library("_is_true", {&operand}).value;
    }
    if (operand.isScalar() || operand.isArray()) {
        return builder.convert(operand.isScalar() ? operand.value : lengthOf(context, operand), Type::Bool);
    }
    return builder.boolean(operand.kind != Kind::Null);
}

ValueId compare(Context& context, Op op, const Operand& left, const Operand& right)
{
    compiler::Builder& builder = context.builder;
    if (left.kind == Kind::Union || right.kind == Kind::Union) {
        return byCases(context, {&left, &right},
                       [&](const auto& each) { return context.boolean(compare(context, op, *each[0], *each[1])); })
            ->value;
    }
    // These are equal only if they are identical.
    const auto isWordAnd = [](const Operand& word, const Operand& other) {
        return isWord(word) &&
               (other.kind == Kind::Int || (other.isString() && !(word.isScalar() && other.isScalar())));
    };
    if (op <= Op::NotEqual && ((isEnumCase(context, left) && isEnumCase(context, right)) || isWordAnd(left, right) ||
                               isWordAnd(right, left))) {
        const ValueId same = identical(context, left, right);
        return op == Op::Equal ? same : builder.negation(same);
    }
    if (const Operand* order = orderOfOthers(context, left, right)) {
        return compareValues(builder, op, order->value, builder.integer(0));
    }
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
    const ValueId asFloats = compareValues(builder, op, areWide ? wideOne : one, areWide ? wideOther : other);
    const ValueId areInts = builder.both(partOf(context, left, Kind::Mixed, 2), partOf(context, right, Kind::Mixed, 2));
    // Rounding cannot take an int past a small constant.
    const auto isSmall = [&](ValueId value) {
        return builder.isConstant(value) && std::fabs(builder[value].real) < 0x1p24;
    };
    if (areInts == builder.boolean(false) || isSmall(one) || isSmall(other)) {
        return asFloats;
    }
    const ValueId exact = partOf(context, left, Kind::Mixed, 1);
    return builder.select(areInts, compareValues(builder, op, exact, partOf(context, right, Kind::Mixed, 1)), asFloats);
}

ValueId identical(Context& context, const Operand& left, const Operand& right)
{
    compiler::Builder& builder = context.builder;
    if ((typesOf(left) & typesOf(right)) == 0) {
        return builder.boolean(false);
    }
    if (left.kind == Kind::Null || right.kind == Kind::Null) {
        return isNull(context, left.kind == Kind::Null ? right : left);
    }
    if (left.kind == Kind::Union || right.kind == Kind::Union) {
        const bool isLeft = left.kind == Kind::Union;
        return testCases(context, isLeft ? left : right,
                         [&](const Operand& each) { return identical(context, each, isLeft ? right : left); });
    }
    if (left.isArray()) {
        return context.caller->library("_same_arrays", {&left, &right}).value;
    }
    if (typesOf(left) == MAY_BE_OBJECT) {
        if (classOf(context, left) == classOf(context, right) && !isEnumCase(context, left)) {
            context.refuse(
                {"A kernel cannot tell whether two objects are the same one; give each a number, and compare those"});
        }
        const Findings& findings = context.launch.findings;
        return builder.boolean(isEnumCase(context, left) && isEnumCase(context, right) &&
                               findings[left.id].object == findings[right.id].object);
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
    if (!left.isScalar()) {
        return context.caller->library("_same_texts", {&left, &right}).value;
    }
    refuseNumber(context, left, "compared with === or match");
    refuseNumber(context, right, "compared with === or match");
    const ValueId areEqual = compare(context, Op::Equal, left, right);
    if (left.kind != Kind::Mixed && right.kind != Kind::Mixed) {
        return areEqual;
    }
    const ValueId isInteger = partOf(context, left, Kind::Mixed, 2);
    return builder.both(isEqual(context, isInteger, partOf(context, right, Kind::Mixed, 2)), areEqual);
}

const Operand* spaceship(Context& context, const Operand& left, const Operand& right)
{
    compiler::Builder& builder = context.builder;
    if (left.kind == Kind::Union || right.kind == Kind::Union) {
        return byCases(context, {&left, &right},
                       [&](const auto& each) { return spaceship(context, *each[0], *each[1]); });
    }
    if (const Operand* order = orderOfOthers(context, left, right)) {
        return order;
    }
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

const Operand* castTo(Context& context, const Operand& operand, uint32_t type)
{
    compiler::Builder& builder = context.builder;
    if (type == _IS_BOOL || type == IS_STRING) {
        return type == _IS_BOOL ? context.boolean(truthOf(context, operand)) : concatenated(context, {&operand});
    }
    if (operand.kind == Kind::Union || operand.kind == Kind::Null) {
        return byCases(context, operand, [&](const Operand& each) {
            return castTo(context, each.kind == Kind::Null ? *context.integer(0) : each, type);
        });
    }
    if (operand.kind == Kind::Letter) {
        const ValueId digit = builder.sum(operand.value, builder.integer(-'0'));
        return castTo(
            context, {Kind::Int, builder.select(builder.within(digit, builder.integer(10)), digit, builder.integer(0))},
            type);
    }
    if (operand.isString()) {
        return &context.caller->library(type == IS_LONG ? "_to_integer" : "_to_float", {&operand});
    }
    return type == IS_LONG ? context.scalar(Kind::Int, toInt(context, operand, "cast to int"))
                           : asFloat(context, operand);
}

} // namespace rindow::opcodes
