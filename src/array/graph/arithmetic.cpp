#include "array/graph/arithmetic.hpp"

#include "compiler/ir/math_functions.hpp"

#include <stdexcept>

namespace rindow::array {
namespace {

using cl::DTypeCode;
using compiler::Op;
using compiler::Rounding;
using compiler::Type;
using compiler::ValueId;

class Arithmetic {
public:
    Arithmetic(compiler::Builder& builder, const cl::DType& dtype)
        : builder_(builder), dtype_(dtype), type_(typeFor(dtype)), isUint64_(dtype.code == DTypeCode::Uint64)
    {
    }

    ValueId fitted(ValueId value) const
    {
        if (dtype_.code == DTypeCode::Float16) {
            const bool isDouble = builder_[value].type == Type::Float64;
            return builder_.addCall(isDouble ? "half_of_double" : "half_of_float", type_, {value});
        }
        const bool wraps = type_ == Type::Int && dtype_.size < sizeof(int64_t);
        return wraps ? builder_.add(Op::Wrap, type_, {value}, static_cast<uint32_t>(dtype_.code)) : value;
    }

    // Returns an Int, whose low bits are those of the element.
    ValueId bitsOf(ValueId value) const
    {
        return isFloat()
                   ? builder_.addCall(forSize("bits_of_half", "bits_of_float", "bits_of_double"), Type::Int, {value})
                   : builder_.convert(value, Type::Int);
    }

    ValueId ofBits(ValueId bits) const
    {
        return isFloat() ? builder_.addCall(forSize("half_of_bits", "float_of_bits", "double_of_bits"), type_, {bits})
                         : fitted(builder_.convert(bits, type_));
    }

    // With one operand, `b` is the same as `a`.
    ValueId compute(Operation operation, ValueId a, ValueId b) const
    {
        switch (operation) {
#define FUNCTION(id, name, ...)                                                                                        \
    case Operation::id:                                                                                                \
        return function(#name, a, b);
#define ARITHMETIC(id, arity, rule, cost, code)                                                                        \
    case Operation::id:                                                                                                \
        return code;
#include "compiler/ir/operations.inc"
#define STEP(id, ...) case Operation::id:
#include "compiler/ir/operations.inc"
            break;
        }
        throw std::logic_error(join({infoOf(operation).name, " is no arithmetic"}));
    }

private:
    bool isFloat() const
    {
        return compiler::isFloat(type_);
    }
    const char* forSize(const char* ofHalf, const char* ofFloat, const char* ofDouble) const
    {
        return dtype_.size == sizeof(double) ? ofDouble : (dtype_.size == sizeof(float) ? ofFloat : ofHalf);
    }
    ValueId number(int64_t whole) const
    {
        return builder_.convert(builder_.integer(whole), type_);
    }
    ValueId apply(Op op, std::vector<ValueId> operands) const
    {
        return builder_.add(op, type_, std::move(operands));
    }
    ValueId test(Op op, ValueId a, ValueId b) const
    {
        return builder_.add(op, Type::Bool, {a, b});
    }

    ValueId function(std::string_view name, ValueId a, ValueId b) const
    {
        const uint32_t index = compiler::mathFunction(name);
        const compiler::MathFunction& row = compiler::mathFunctions[index];
        const std::vector<ValueId> operands = row.arity == 2 ? std::vector{a, b} : std::vector{a};
        return row.result == compiler::MathResult::Bool ? builder_.add(Op::Math, Type::Bool, operands, index)
                                                        : fitted(builder_.add(Op::Math, type_, operands, index));
    }

    // The names are those of functions in the compiler's library.
    ValueId ofInts(const char* forSigned, const char* forUint64, ValueId a, ValueId b) const
    {
        return fitted(builder_.addCall(isUint64_ ? forUint64 : forSigned, type_, {a, b}));
    }

    ValueId calculate(Op forFloats, const char* forInts, ValueId a, ValueId b) const
    {
        return isFloat() ? fitted(apply(forFloats, {a, b})) : ofInts(forInts, forInts, a, b);
    }

    ValueId remainderOf(ValueId a, ValueId b) const
    {
        return isFloat() ? function("fmod", a, b) : ofInts("wrapping_remainder", "unsigned_remainder", a, b);
    }

    ValueId less(ValueId a, ValueId b) const
    {
        if (type_ == Type::Bool) {
            return builder_.both(builder_.negation(a), b);
        }
        return isUint64_ ? builder_.addCall("unsigned_less", Type::Bool, {a, b}) : test(Op::Less, a, b);
    }

    ValueId lessOrEqual(ValueId a, ValueId b) const
    {
        return isFloat() ? test(Op::LessEqual, a, b) : builder_.negation(less(b, a));
    }

    // A NaN wins on either side.
    ValueId firstIf(ValueId condition, ValueId a, ValueId b) const
    {
        return builder_.select(isFloat() ? test(Op::Or, condition, test(Op::NotEqual, a, a)) : condition, a, b);
    }

    ValueId negated(ValueId a) const
    {
        return isFloat() ? apply(Op::Multiply, {a, number(-1)}) : compute(Operation::Subtract, number(0), a);
    }

    ValueId magnitudeOf(ValueId a) const
    {
        if (isFloat()) {
            return apply(Op::Abs, {a});
        }
        return dtype_.kind == cl::NumberKind::Signed ? builder_.select(less(a, number(0)), negated(a), a) : a;
    }

    ValueId signOf(ValueId a) const
    {
        const ValueId zeroOrNan = builder_.select(test(Op::Equal, a, a), number(0), a);
        const ValueId notAbove = builder_.select(less(a, number(0)), number(-1), zeroOrNan);
        return builder_.select(less(number(0), a), number(1), notAbove);
    }

    ValueId signMask() const
    {
        return builder_.integer(static_cast<int64_t>(uint64_t{1} << (8U * dtype_.size - 1)));
    }

    ValueId hasSignBit(ValueId a) const
    {
        return test(Op::NotEqual, builder_.add(Op::And, Type::Int, {bitsOf(a), signMask()}), builder_.integer(0));
    }

    // Floats of one sign have the order of their bits. Unlike nextafter(), this suits float16 and can be vectorised.
    ValueId neighbourOf(ValueId a, ValueId b) const
    {
        const ValueId grows = test(Op::Xor, less(a, b), hasSignBit(a));
        const ValueId step = builder_.select(grows, builder_.integer(1), builder_.integer(-1));
        const ValueId moved = builder_.addCall("wrapping_add", Type::Int, {bitsOf(a), step});
        const ValueId sign = builder_.add(Op::And, Type::Int, {bitsOf(b), signMask()});
        const ValueId least = builder_.add(Op::Or, Type::Int, {sign, builder_.integer(1)});
        const ValueId next = ofBits(builder_.select(test(Op::Equal, a, number(0)), least, moved));
        const ValueId sameOrNan = builder_.select(test(Op::Equal, a, a), b, a);
        return builder_.select(test(Op::Or, less(a, b), less(b, a)), next, sameOrNan);
    }

    ValueId logOfSum(ValueId a, ValueId b) const
    {
        // Two infinities have no difference, and a float16 is rounded only at the end.
        const ValueId distance =
            builder_.select(test(Op::Equal, a, b), number(0), magnitudeOf(apply(Op::Subtract, {a, b})));
        const ValueId ratio = builder_.add(Op::Math, type_, {negated(distance)}, compiler::mathFunction("exp"));
        const ValueId excess = builder_.add(Op::Math, type_, {ratio}, compiler::mathFunction("log1p"));
        return fitted(apply(Op::Add, {builder_.select(less(a, b), b, a), excess}));
    }

    // With no operand for the digits they are 0, which takes far less code.
    ValueId rounded(Rounding rule, ValueId a, ValueId digits) const
    {
        return fitted(builder_.add(Op::Round, type_, {a, digits != a ? digits : builder_.integer(0)},
                                   static_cast<uint32_t>(rule)));
    }

    compiler::Builder& builder_;
    const cl::DType& dtype_;
    Type type_;
    bool isUint64_;
};

} // namespace

ValueId addCast(compiler::Builder& builder, ValueId value, const cl::DType& from, const cl::DType& to)
{
    const Type type = typeFor(to);
    if (&from == &to) {
        return value;
    }
    if (from.code == DTypeCode::Uint64 && to.isFloating()) {
        value = builder.addCall(type == Type::Float64 ? "double_of_unsigned" : "float_of_unsigned", type, {value});
    } else if (from.code != DTypeCode::Float64 || to.code != DTypeCode::Float16) {
        value = builder.convert(value, type);
    }
    return Arithmetic(builder, to).fitted(value);
}

ValueId addReinterpretation(compiler::Builder& builder, ValueId value, const cl::DType& from, const cl::DType& to)
{
    return Arithmetic(builder, to).ofBits(Arithmetic(builder, from).bitsOf(value));
}

ValueId addArithmetic(compiler::Builder& builder, Operation operation, const cl::DType& dtype,
                      const std::vector<ValueId>& operands)
{
    return Arithmetic(builder, dtype).compute(operation, operands.front(), operands.back());
}

} // namespace rindow::array
