#include "zend/opcodes/numbers.hpp"

#include "compiler/ir/math_functions.hpp"
#include "compiler/passes/interval.hpp"
#include "zend/opcodes/values.hpp"

namespace rindow::opcodes {
namespace {

constexpr int maxWidenedValues = 64;

void requireNumber(const Context& context, const Operand& operand, const char* use)
{
    if (!operand.isNumber() && operand.kind != Kind::Bool) {
        context.refuse({"In a kernel ", describe(operand), " cannot be ", use,
                        operand.isString() ? "; take ord() of one of its bytes"
                                           : (operand.kind == Kind::Message ? "; keep the number, and round() it"
                                                                            : "; use a number")});
    }
}

bool comesFromInts(const compiler::Builder& builder, ValueId value, int& budget)
{
    const Instruction& made = builder[value];
    if (!compiler::isFloat(made.type) || made.op == Op::Constant) {
        return true;
    }
    const bool isOperation = (made.op >= Op::Add && made.op <= Op::Select) || made.op == Op::CheckNonZero;
    return isOperation && --budget > 0 && std::all_of(made.operands.begin(), made.operands.end(), [&](ValueId operand) {
               return comesFromInts(builder, operand, budget);
           });
}

ValueId inDouble(compiler::Builder& builder, ValueId value)
{
    const Instruction made = builder[value];
    if (made.type != Type::Float32) {
        return value;
    }
    if (made.op == Op::Constant || made.op == Op::Convert || made.op == Op::CheckNonZero) {
        return builder.convert(made.op == Op::Constant ? value : inDouble(builder, made.operands[0]), Type::Float64);
    }
    std::vector<ValueId> operands;
    for (const ValueId operand : made.operands) {
        operands.push_back(inDouble(builder, operand));
    }
    return builder.add(made.op, Type::Float64, std::move(operands), made.index);
}

// Folds an operator on constants with PHP's own code. Returns null where PHP would throw or warn.
const Operand* folded(Context& context, uint8_t opcode, const Operand& left, const Operand& right)
{
    zval one;
    zval other;
    zval result;
    if (!toConstant(context, left, &one) || !toConstant(context, right, &other) || !canCompute(opcode, &one, &other)) {
        return nullptr;
    }
    get_binary_op(opcode)(&result, &one, &other);
    return context.literal(&result);
}

ValueId checkedInt(Context& context, Op op, ValueId left, ValueId right, const char* sign)
{
    return context.builder.addChecked(op, Type::Int, {left, right}, {FaultKind::Overflow, sign});
}

ValueId notNegative(Context& context, ValueId value, const char* message)
{
    compiler::Builder& builder = context.builder;
    if (builder.isConstant(value) && builder[value].integer >= 0) {
        return value;
    }
    return builder.addChecked(Op::CheckBetween, Type::Int, {value, builder.integer(0), builder.integer(INT64_MAX)},
                              {FaultKind::Arithmetic, message});
}

// Whether an int is written with a minus, which PHP compiles to a product.
bool isNegated(compiler::Builder& builder, ValueId value)
{
    const Instruction& made = builder[value];
    return made.op == Op::Constant ? made.integer < 0
                                   : made.op == Op::Multiply && made.operands[1] == builder.integer(-1);
}

// An int as another plus a small constant.
std::pair<ValueId, int64_t> withoutConstant(const compiler::Builder& builder, ValueId value)
{
    const Instruction& made = builder[value];
    const bool isStep = (made.op == Op::Add || made.op == Op::Subtract) && builder.isConstant(made.operands[1]) &&
                        compiler::int32Values.holds(builder[made.operands[1]].integer);
    return isStep ? std::pair(made.operands[0], builder[made.operands[1]].integer * (made.op == Op::Add ? 1 : -1))
                  : std::pair(value, int64_t{0});
}

ValueId onInts(Context& context, uint8_t opcode, ValueId left, ValueId right)
{
    compiler::Builder& builder = context.builder;
    switch (opcode) {
    case ZEND_ADD:
        return checkedInt(context, Op::Add, left, right, "+");
    case ZEND_SUB: {
        // So range($i - 2, $i + 2) has a known length.
        const auto [one, added] = withoutConstant(builder, left);
        const auto [other, taken] = withoutConstant(builder, right);
        return one == other ? builder.integer(added - taken) : checkedInt(context, Op::Subtract, left, right, "-");
    }
    case ZEND_MUL:
        if (left == builder.integer(1) || right == builder.integer(1)) {
            return left == builder.integer(1) ? right : left;
        }
        return checkedInt(context, Op::Multiply, left, right, "*");
    case ZEND_POW:
        if (builder.isConstant(right) && builder[right].integer == 2) {
            return checkedInt(context, Op::Multiply, left, left, "**");
        }
        return checkedInt(
            context, Op::Power, left,
            notNegative(context, right, "An int cannot be raised to a negative power in a kernel; make it a float"),
            "**");
    case ZEND_MOD:
        return builder.add(Op::Remainder, Type::Int, {left, nonZero(context, right, "Modulo by zero")});
    case ZEND_SL:
    case ZEND_SR:
        return builder.add(opcode == ZEND_SL ? Op::ShiftLeft : Op::ShiftRight, Type::Int,
                           {left, notNegative(context, right, "Bit shift by negative number")});
    default:
        return builder.add(opcode == ZEND_BW_AND ? Op::And : (opcode == ZEND_BW_OR ? Op::Or : Op::Xor), Type::Int,
                           {left, right});
    }
}

ValueId onFloats(Context& context, uint8_t opcode, ValueId left, ValueId right)
{
    compiler::Builder& builder = context.builder;
    switch (opcode) {
    case ZEND_DIV:
        return builder.add(Op::Divide, context.real, {left, right});
    case ZEND_POW:
        if (builder.isConstant(right) && builder[right].real == 2) {
            return builder.add(Op::Multiply, context.real, {left, left});
        }
        return builder.add(Op::Power, context.real, {left, right});
    default:
        return builder.add(opcode == ZEND_ADD ? Op::Add : (opcode == ZEND_SUB ? Op::Subtract : Op::Multiply),
                           context.real, {left, right});
    }
}

const Operand* onBits(Context& context, uint8_t opcode, const Operand& left, const Operand& right)
{
    const char* use = opcode == ZEND_MOD ? "an operand of %" : "an operand of a bit operator";
    refuseNumber(context, left, use);
    refuseNumber(context, right, use);
    const Operand one{Kind::Int, toInt(context, left, use)};
    const Operand other{Kind::Int, toInt(context, right, use)};
    const Operand* known = folded(context, opcode, one, other);
    return known != nullptr ? known : context.scalar(Kind::Int, onInts(context, opcode, one.value, other.value));
}

} // namespace

bool toConstant(const Context& context, const Operand& operand, zval* target)
{
    if (operand.kind < Kind::Bool || operand.kind > Kind::Whole || !context.builder.isConstant(operand.value)) {
        return false;
    }
    const Instruction& constant = context.builder[operand.value];
    if (operand.isFloat()) {
        ZVAL_DOUBLE(target, constant.real);
    } else if (operand.kind == Kind::Int) {
        ZVAL_LONG(target, constant.integer);
    } else {
        ZVAL_BOOL(target, constant.integer != 0);
    }
    return true;
}

zend::Value constantOf(const Context& context, const Operand& operand)
{
    zend::Value value;
    if (const std::optional<Key> text = operand.isString() ? constantKey(context, operand) : std::nullopt) {
        zend::set(value.get(), std::get<std::string>(*text));
    } else if (operand.kind == Kind::Null) {
        ZVAL_NULL(value.get());
    } else {
        toConstant(context, operand, value.get());
    }
    return value;
}

const Operand* computedAtLaunch(Context& context, uint8_t opcode, std::string_view function,
                                const std::vector<const Operand*>& operands)
{
    const auto isKnown = [&context](const Operand* operand) {
        return operand->isNumber() && operand->kind < Kind::Mixed &&
               (context.builder.isConstant(operand->value) || context.probeOfNumber(operand->value) != none);
    };
    if (context.launch.options.hasDouble || !std::all_of(operands.begin(), operands.end(), isKnown)) {
        return nullptr;
    }
    std::array<uint32_t, 2> probes{none, none};
    for (size_t at = 0; at < operands.size(); ++at) {
        zval constant;
        probes[at] =
            !toConstant(context, *operands[at], &constant)
                ? context.probeOfNumber(operands[at]->value)
                : context.probe({Probe::Kind::Literal, 0,
                                 std::string(reinterpret_cast<const char*>(&constant.value), sizeof(constant.value)),
                                 none, Z_TYPE(constant)});
    }
    const Operand* result = context.outside(
        context.probe({Probe::Kind::Result, probes[0], std::string(function), probes[1], opcode}), "known");
    return result->isScalar() ? result : nullptr;
}

void refuseNumber(const Context& context, const Operand& operand, const char* use)
{
    if (operand.kind == Kind::Number) {
        context.refuse({"A carry or a group's result that may be an int or a float cannot be ", use,
                        "; keep it to ints, or to floats"});
    }
}

ValueId nonZero(Context& context, ValueId divisor, const char* message)
{
    compiler::Builder& builder = context.builder;
    if (builder.isConstant(divisor) && builder[builder.convert(divisor, Type::Bool)].integer != 0) {
        return divisor;
    }
    return builder.addChecked(Op::CheckNonZero, builder[divisor].type, {divisor}, {FaultKind::DivisionByZero, message});
}

ValueId widened(Context& context, ValueId value)
{
    int budget = maxWidenedValues;
    return context.launch.options.hasDouble && comesFromInts(context.builder, value, budget)
               ? inDouble(context.builder, value)
               : value;
}

ValueId quotientIn(Context& context, ValueId value)
{
    using compiler::mathFunction;
    using compiler::Rounding;
    compiler::Builder& builder = context.builder;
    const Instruction& made = builder[value];
    if (made.op == Op::Convert) {
        const Instruction& source = builder[made.operands[0]];
        // With no float64 to round it as PHP would, an int is best left as it is.
        const bool isExact =
            source.op == Op::Quotient || (source.type == Type::Int && !context.launch.options.hasDouble);
        return isExact ? made.operands[0] : none;
    }
    const bool isWhole = made.op == Op::Math ? compiler::mathFunctions[made.index].result == compiler::MathResult::Whole
                                             : made.op == Op::Round && made.operands[1] == builder.integer(0);
    if (!isWhole || builder[made.operands[0]].op != Op::Ratio) {
        return none;
    }
    const Rounding rounding =
        made.op == Op::Round ? roundingOfPhp : (made.index == mathFunction("floor") ? Rounding::Down : Rounding::Up);
    return builder.add(Op::Quotient, Type::Int, builder[made.operands[0]].operands, static_cast<uint32_t>(rounding));
}

ValueId toFloat(Context& context, const Operand& operand, const char* use)
{
    requireNumber(context, operand, use);
    return context.builder.convert(operand.value, context.real);
}

const Operand* asFloat(Context& context, const Operand& operand)
{
    ValueId value = toFloat(context, operand, "cast to float");
    if (context.builder[value].op == Op::Ratio && context.real == Type::Float64) {
        // From here on it is rounded, also where PHP had divided as ints.
        value = context.builder.add(Op::Multiply, Type::Float64, {value, context.builder.real(Type::Float64, 1)});
    }
    const bool isWhole = operand.kind == Kind::Whole || (!operand.isFloat() && context.builder.isConstant(value));
    return context.scalar(isWhole ? Kind::Whole : Kind::Float, value);
}

ValueId toInt(Context& context, const Operand& operand, const char* use)
{
    requireNumber(context, operand, use);
    compiler::Builder& builder = context.builder;
    if (!operand.isFloat()) {
        return builder.convert(operand.value, Type::Int);
    }
    if (const Instruction& made = builder[operand.value]; made.op == Op::Constant && operand.kind != Kind::Mixed) {
        // Not zend_dval_to_lval(), which warns from PHP 8.5 on.
        const double size = std::isfinite(made.real) ? std::fmod(std::fabs(made.real), 0x1p64) : 0;
        return builder.integer(
            static_cast<int64_t>(made.real < 0 ? 0 - static_cast<uint64_t>(size) : static_cast<uint64_t>(size)));
    } else if (made.op == Op::Ratio) {
        return builder.add(Op::Quotient, Type::Int, made.operands,
                           static_cast<uint32_t>(compiler::Rounding::TowardZero));
    }
    ValueId whole = quotientIn(context, operand.value);
    whole = whole != none ? whole : builder.convert(widened(context, operand.value), Type::Int);
    return operand.kind == Kind::Mixed ? builder.select(operand.isInteger, operand.integer, whole) : whole;
}

const Operand* arithmetic(Context& context, uint8_t opcode, const Operand& left, const Operand& right)
{
    if (opcode == ZEND_CONCAT) {
        return concatenated(context, {&left, &right});
    }
    if (left.kind == Kind::Union || right.kind == Kind::Union) {
        return byCases(context, {&left, &right},
                       [&](const auto& each) { return arithmetic(context, opcode, *each[0], *each[1]); });
    }
    if (opcode == ZEND_ADD && left.isArray() && right.isArray()) {
        noteCopy(context, left);
        noteCopy(context, right);
        return &context.caller->library("_union", {&left, &right});
    }
    const auto isConverted = [](const Operand& operand) { return operand.kind == Kind::Null || operand.isString(); };
    const bool isOnBytes = left.isString() && right.isString() && opcode >= ZEND_BW_OR && opcode <= ZEND_BW_XOR;
    if ((isConverted(left) || isConverted(right)) && !isOnBytes) {
        const auto number = [&](const Operand& operand) -> const Operand& {
            return operand.isString() ? context.caller->library("_number", {&operand})
                                      : (operand.kind == Kind::Null ? *context.integer(0) : operand);
        };
        const Operand& first = number(left);
        return arithmetic(context, opcode, first, number(right));
    }
    if (isOnBytes) {
        return &context.caller->library(
            "_on_bytes",
            {&left, &right, context.text(opcode == ZEND_BW_OR ? "|" : (opcode == ZEND_BW_AND ? "&" : "^"))});
    }
    if (opcode != ZEND_ADD && opcode != ZEND_SUB && opcode != ZEND_MUL && opcode != ZEND_DIV && opcode != ZEND_POW) {
        return onBits(context, opcode, left, right);
    }
    if (const Operand* known = folded(context, opcode, left, right)) {
        return known;
    }
    if (opcode == ZEND_POW && left.kind == Kind::Int && right.kind == Kind::Int &&
        isNegated(context.builder, right.value)) {
        return arithmetic(context, opcode, *asMixed(context, left), right);
    }
    const char* use = "used in arithmetic";
    const bool isOnInts = !left.isFloat() && !right.isFloat();
    if (const Operand* known = isOnInts ? nullptr : computedAtLaunch(context, opcode, "", {&left, &right})) {
        return known;
    }
    const ValueId one = isOnInts ? toInt(context, left, use) : toFloat(context, left, use);
    ValueId other = isOnInts ? toInt(context, right, use) : toFloat(context, right, use);
    if (opcode == ZEND_DIV) {
        // An int divisor is checked before its conversion, since the analysis knows more about ints.
        other = nonZero(context, right.isFloat() ? other : toInt(context, right, use), "Division by zero");
        other = isOnInts ? other : context.builder.convert(other, context.real);
    }
    if (isOnInts) {
        return opcode == ZEND_DIV ? exactRatio(context, context.builder.add(Op::Ratio, context.real, {one, other}))
                                  : context.scalar(Kind::Int, onInts(context, opcode, one, other));
    }
    const ValueId result = onFloats(context, opcode, one, other);
    const auto isSurelyFloat = [](const Operand& operand) {
        return operand.kind == Kind::Float || operand.kind == Kind::Whole;
    };
    const auto isWhole = [](const Operand& operand) {
        return operand.kind == Kind::Int || operand.kind == Kind::Whole;
    };
    if (isSurelyFloat(left) || isSurelyFloat(right)) {
        return context.scalar(isWhole(left) && isWhole(right) && opcode <= ZEND_MUL ? Kind::Whole : Kind::Float,
                              result);
    }
    return left.kind == Kind::Number || right.kind == Kind::Number ? context.scalar(Kind::Number, result)
                                                                   : exactResult(context, opcode, left, right, result);
}

const Operand* complement(Context& context, const Operand& operand)
{
    if (operand.kind == Kind::Union) {
        return byCases(context, operand, [&](const Operand& each) { return complement(context, each); });
    }
    if (operand.kind == Kind::Bool) {
        context.refuse({"PHP cannot apply ~ to a bool; use !"});
    }
    const char* use = "an operand of ~";
    refuseNumber(context, operand, use);
    const ValueId value = toInt(context, operand, use);
    return context.builder.isConstant(value)
               ? context.integer(~context.builder[value].integer)
               : context.scalar(Kind::Int, context.builder.add(Op::Not, Type::Int, {value}));
}

} // namespace rindow::opcodes
