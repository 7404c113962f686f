#include "compiler/passes/bounds.hpp"

#include "compiler/ir/math_functions.hpp"

#include <cmath>

namespace rindow::compiler {
namespace {

// The `low` of a float that is at least 1.
constexpr int64_t exponentBias = 1000;
// Smaller floats may be flushed to 0, and larger ones may be infinite in float32.
constexpr int64_t safeExponent = 120;
// The ints that a float64 holds exactly, with room for the rounding of their quotient.
constexpr Interval exactInDouble{-(int64_t{1} << 51U), int64_t{1} << 51U};
// Rounding a quotient of these to 15 digits never makes it a half.
constexpr Interval unmovedByPreRounding{-(int64_t{1} << 44U), int64_t{1} << 44U};

Interval atLeastPowerOfTwo(int64_t exponent)
{
    return Interval::from(exponent < -safeExponent ? 0 : std::min(exponent, safeExponent) + exponentBias);
}

Interval withoutTinyFloats(Interval bounds)
{
    return bounds.low > 0 ? atLeastPowerOfTwo(bounds.low - exponentBias) : Interval::from(bounds.low);
}

Interval truthOf(bool isCertain, bool isImpossible)
{
    return {isCertain ? 1 : 0, isImpossible ? 0 : 1};
}

uint8_t traitIf(bool holds, Trait trait)
{
    return holds ? trait : 0;
}

Interval boundsOfFloatOperation(const Function& function, const Instruction& instruction, const Interval* operands)
{
    const auto noneNegative = [&] { return operands[0].low >= 0 && operands[1].low >= 0; };
    switch (instruction.op) {
    case Op::Add:
        return noneNegative() ? withoutTinyFloats(operands[0] & operands[1]) : Interval::all();
    case Op::Multiply:
        if (operands[0].low > 0 && operands[1].low > 0) {
            return atLeastPowerOfTwo(operands[0].low + operands[1].low - 2 * exponentBias);
        }
        return noneNegative() || instruction.operands[0] == instruction.operands[1] ? Interval::from(0)
                                                                                    : Interval::all();
    case Op::Power:
        // The exponent is lowered by one, to allow for the error of pow().
        if (const Instruction& exponent = function[instruction.operands[1]];
            operands[0].low > 0 && exponent.op == Op::Constant && exponent.real > 0 && exponent.real < safeExponent) {
            return atLeastPowerOfTwo(std::lround(std::floor((operands[0].low - exponentBias) * exponent.real)) - 1);
        }
        return Interval::all();
    case Op::Abs:
        return withoutTinyFloats(Interval::from(std::max<int64_t>(operands[0].low, 0)));
    case Op::Math:
        if (instruction.index == mathFunction("sqrt") && withoutTinyFloats(operands[0]).low > 0) {
            return atLeastPowerOfTwo((operands[0].low - exponentBias) / 2 - 2);
        }
        return mathFunctions[instruction.index].result == MathResult::NotNegative ? Interval::from(0) : Interval::all();
    case Op::Convert:
        if (isFloat(function[instruction.operands[0]].type)) {
            return withoutTinyFloats(operands[0]);
        }
        return boundsOfFloat(static_cast<double>(operands[0].low)) |
               boundsOfFloat(static_cast<double>(operands[0].high));
    case Op::RandomUniform:
        return Interval::from(0);
    default:
        return Interval::all();
    }
}

Interval boundsOfTest(const Function& function, const Instruction& instruction, const Interval* operands)
{
    if (isFloat(function[instruction.operands[0]].type)) {
        return {0, 1};
    }
    const Interval left = operands[0];
    const Interval right = instruction.operands.size() > 1 ? operands[1] : Interval::of(0);
    const bool areEqual = left.isSingle() && left == right;
    switch (instruction.op) {
    case Op::Equal:
    case Op::Not:
        return truthOf(areEqual, (left & right).isEmpty());
    case Op::NotEqual:
    case Op::Xor:
    case Op::Convert:
        return truthOf((left & right).isEmpty(), areEqual);
    case Op::Less:
        return truthOf(left.high < right.low, left.low >= right.high);
    case Op::LessEqual:
        return truthOf(left.high <= right.low, left.low > right.high);
    case Op::Within:
        return truthOf(left.low >= 0 && left.high < right.low, left.high < 0 || left.low >= right.high);
    case Op::And:
        return {left.low & right.low, left.high & right.high};
    case Op::Or:
        return {left.low | right.low, left.high | right.high};
    default:
        return {0, 1};
    }
}

Bounds boundsOfDivision(const Instruction& instruction, Interval dividend, Interval divisor)
{
    IntervalMath math;
    const uint8_t sign = traitIf(dividend.low >= 0 && divisor.low >= 0, Unsigned);
    if (instruction.op == Op::Remainder) {
        return {IntervalMath::remainder(dividend, divisor), uint8_t(sign | traitIf(!divisor.holds(-1), Plain))};
    }
    Interval result = math.divide(dividend, divisor);
    if (instruction.op == Op::Divide) {
        return {result, uint8_t(sign | traitIf(!math.overflows, Safe))};
    }
    const auto rounding = static_cast<Rounding>(instruction.index);
    if (!(rounding == Rounding::PreRounded ? unmovedByPreRounding : exactInDouble).holds(dividend | divisor)) {
        return {Interval::all()};
    }
    if (rounding != Rounding::TowardZero && !result.isEmpty()) {
        result.low -= rounding != Rounding::Up && sign == 0 ? 1 : 0;
        result.high += rounding != Rounding::Down ? 1 : 0;
    }
    return {result, uint8_t(sign | Plain)};
}

Bounds boundsOfIntOperation(const Instruction& instruction, const Interval* operands)
{
    const Interval left = operands[0];
    const Interval right = operands[instruction.operands.size() - 1];
    IntervalMath math;
    const auto unlessOverflow = [&math](Interval result) { return Bounds{result, traitIf(!math.overflows, Safe)}; };
    const uint8_t shiftTraits = traitIf(right.high < (int32Values.holds(left) ? 32 : 64), Plain);
    switch (instruction.op) {
    case Op::Add:
        return unlessOverflow(math.add(left, right));
    case Op::Subtract:
        return unlessOverflow(math.subtract(left, right));
    case Op::Multiply:
        return unlessOverflow(instruction.operands[0] == instruction.operands[1] ? math.square(left)
                                                                                 : math.multiply(left, right));
    case Op::Power:
        return unlessOverflow(math.power(left, right));
    case Op::Abs:
        return unlessOverflow(math.abs(left));
    case Op::Divide:
    case Op::Remainder:
    case Op::Quotient:
        return boundsOfDivision(instruction, left, right);
    case Op::Min:
        return {{std::min(left.low, right.low), std::min(left.high, right.high)}};
    case Op::Max:
        return {{std::max(left.low, right.low), std::max(left.high, right.high)}};
    case Op::ShiftLeft:
        return {IntervalMath::shiftLeft(left, right), shiftTraits};
    case Op::ShiftRight:
        return {IntervalMath::shiftRight(left, right), shiftTraits};
    case Op::And:
        return {IntervalMath::bitAnd(left, right)};
    case Op::Or:
    case Op::Xor:
        return {IntervalMath::mixBits(left, right)};
    case Op::Not:
        return {{~left.high, ~left.low}};
    case Op::RandomInteger:
        return {{operands[2].low, operands[3].high}};
    default:
        return {Interval::all()};
    }
}

Bounds boundsOfCheck(const Instruction& instruction, const Interval* operands)
{
    const Interval value = operands[0];
    const auto between = [value](Interval possible, Interval certain) {
        return Bounds{value & possible, traitIf(certain.holds(value), Safe)};
    };
    switch (instruction.op) {
    case Op::CheckIndex:
        return between({0, std::max<int64_t>(operands[1].high, 0) - 1}, {0, std::max<int64_t>(operands[1].low, 0) - 1});
    case Op::CheckBetween:
        return between({operands[1].low, operands[2].high}, {operands[1].high, operands[2].low});
    case Op::CheckNonZero:
        return {isFloat(instruction.type) ? value : value.without(0), traitIf(!value.holds(0), Safe)};
    case Op::CheckThat:
        return {value, traitIf(operands[1].low == 1, Safe)};
    default:
        return {value};
    }
}

Bounds boundsOfCollective(const Instruction& instruction, Interval operand, int64_t items)
{
    const auto which = static_cast<CollectiveOp>(instruction.index);
    if (isFloat(instruction.type) || which == CollectiveOp::Min || which == CollectiveOp::Max) {
        return {isFloat(instruction.type) ? Interval::all() : operand};
    }
    IntervalMath math;
    const Interval result = math.multiply(operand, {1, items});
    return {result, traitIf(!math.overflows, Safe)};
}

} // namespace

Interval boundsOfFloat(double number)
{
    if (number > 0) {
        return atLeastPowerOfTwo(std::ilogb(number));
    }
    if (number == 0) {
        return Interval::from(0);
    }
    return number < 0 && std::ilogb(number) >= -safeExponent ? Interval::upTo(-1) : Interval::all();
}

Interval boundsOfType(Type type)
{
    return type == Type::Bool ? Interval{0, 1} : Interval::all();
}

Interval boundsOfDType(const cl::DType& dtype)
{
    if (dtype.kind == cl::NumberKind::Bool) {
        return {0, 1};
    }
    if (dtype.isFloating() || dtype.size == 8) {
        return Interval::all();
    }
    const int64_t count = int64_t{1} << (dtype.size * 8U);
    return dtype.kind == cl::NumberKind::Signed ? Interval{-count / 2, count / 2 - 1} : Interval{0, count - 1};
}

Bounds boundsOf(const Function& function, const Instruction& instruction, const Interval* operands,
                const std::vector<Interval>& inputs)
{
    const Interval* const end = operands + instruction.operands.size();
    // The elements of an empty array have no bounds, and are never read.
    if (std::any_of(operands, end, [](Interval operand) { return operand.isEmpty(); })) {
        return {{}, allTraits};
    }

    switch (instruction.op) {
    case Op::Constant:
        return {isFloat(instruction.type) ? boundsOfFloat(instruction.real) : Interval::of(instruction.integer)};
    case Op::Input:
        return {inputs[instruction.index]};
    case Op::GlobalIndex:
    case Op::LocalIndex:
    case Op::GroupIndex:
        return {{0, std::max<int64_t>(inputs[instruction.inputRead()].high, 1) - 1}};
    case Op::Select:
        return {(operands[0].holds(1) ? operands[1] : Interval()) | (operands[0].holds(0) ? operands[2] : Interval())};
    case Op::CheckedWhole:
    case Op::Wrap:
        return {boundsOfDType(*cl::findDType(instruction.index))};
    case Op::Call:
        return {boundsOfType(instruction.type)};
    case Op::Load:
    case Op::Atomic:
        return {boundsOfDType(*function.arrays[instruction.array].dtype)};
    case Op::Fill:
    case Op::Extract:
        return {operands[0]};
    case Op::Insert:
        return {operands[0] | operands[2]};
    case Op::Pack: {
        Interval elements = instruction.length == 0 ? boundsOfType(instruction.type) : Interval();
        std::for_each(operands, end, [&elements](Interval element) { elements = elements | element; });
        return {elements};
    }
    case Op::Ratio:
        return {Interval::all(), traitIf(exactInDouble.holds(operands[0] | operands[1]), Plain)};
    case Op::Collective:
        return boundsOfCollective(instruction, operands[0], function.groupItems);
    default:
        break;
    }
    if (instruction.givesFirstOperand()) {
        return boundsOfCheck(instruction, operands);
    }
    switch (instruction.type) {
    case Type::Void:
        return {Interval::all()};
    case Type::Bool:
        return {boundsOfTest(function, instruction, operands)};
    case Type::Int:
        if (instruction.op == Op::Convert) {
            return {isFloat(function[instruction.operands[0]].type) ? Interval::all() : operands[0]};
        }
        return boundsOfIntOperation(instruction, operands);
    case Type::Float32:
    case Type::Float64:
        break;
    }
    return {boundsOfFloatOperation(function, instruction, operands)};
}

} // namespace rindow::compiler
