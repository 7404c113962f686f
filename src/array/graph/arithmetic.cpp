#include "array/graph/arithmetic.hpp"

#include "compiler/ir/math_functions.hpp"

namespace rindow::array {
namespace {

using cl::DTypeCode;
using compiler::Op;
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

    ValueId ofOne(Operation operation, ValueId value) const
    {
        const auto number = [this](int64_t whole) { return builder_.convert(builder_.integer(whole), type_); };
        switch (operation) {
        case Operation::Negate:
            return compiler::isFloat(type_) ? builder_.add(Op::Multiply, type_, {value, number(-1)})
                                            : ofTwo(Operation::Subtract, number(0), value);
        case Operation::Not:
            return fitted(builder_.add(Op::Not, type_, {value}));
        case Operation::Abs:
            if (compiler::isFloat(type_)) {
                return builder_.add(Op::Abs, type_, {value});
            }
            return builder_.select(less(value, number(0)), ofOne(Operation::Negate, value), value);
        default:
            const ValueId zeroOrNan = builder_.select(test(Op::Equal, value, value), number(0), value);
            const ValueId notAbove = builder_.select(less(value, number(0)), number(-1), zeroOrNan);
            return builder_.select(less(number(0), value), number(1), notAbove);
        }
    }

    ValueId ofTwo(Operation operation, ValueId left, ValueId right) const
    {
        switch (operation) {
        case Operation::And:
        case Operation::Or:
        case Operation::Xor:
            return builder_.add(operation == Operation::And ? Op::And : (operation == Operation::Or ? Op::Or : Op::Xor),
                                type_, {left, right});
        case Operation::Minimum:
        case Operation::Maximum: {
            ValueId isLeft = operation == Operation::Minimum ? less(left, right) : less(right, left);
            isLeft = compiler::isFloat(type_) ? test(Op::Or, isLeft, test(Op::NotEqual, left, left)) : isLeft;
            return builder_.select(isLeft, left, right);
        }
        case Operation::Less:
            return less(left, right);
        case Operation::LessEqual:
            return compiler::isFloat(type_) ? test(Op::LessEqual, left, right) : builder_.negation(less(right, left));
        case Operation::Equal:
        case Operation::NotEqual:
            return test(operation == Operation::Equal ? Op::Equal : Op::NotEqual, left, right);
        default:
            return fitted(compiler::isFloat(type_) ? ofFloats(operation, left, right)
                                                   : builder_.addCall(functionOfInts(operation), type_, {left, right}));
        }
    }

private:
    ValueId test(Op op, ValueId left, ValueId right) const { return builder_.add(op, Type::Bool, {left, right}); }

    ValueId less(ValueId one, ValueId other) const
    {
        if (type_ == Type::Bool) {
            return builder_.both(builder_.negation(one), other);
        }
        return isUint64_ ? builder_.addCall("unsigned_less", Type::Bool, {one, other}) : test(Op::Less, one, other);
    }

    ValueId ofFloats(Operation operation, ValueId left, ValueId right) const
    {
        switch (operation) {
        case Operation::Add:
            return builder_.add(Op::Add, type_, {left, right});
        case Operation::Subtract:
            return builder_.add(Op::Subtract, type_, {left, right});
        case Operation::Multiply:
            return builder_.add(Op::Multiply, type_, {left, right});
        case Operation::Divide:
            return builder_.add(Op::Divide, type_, {left, right});
        case Operation::Power:
            return builder_.add(Op::Power, type_, {left, right});
        default:
            return builder_.add(Op::Math, type_, {left, right}, compiler::mathFunction("fmod"));
        }
    }

    const char* functionOfInts(Operation operation) const
    {
        switch (operation) {
        case Operation::Add:
            return "wrapping_add";
        case Operation::Subtract:
            return "wrapping_subtract";
        case Operation::Multiply:
            return "wrapping_multiply";
        case Operation::Power:
            return "wrapping_power";
        case Operation::Quotient:
            return isUint64_ ? "unsigned_quotient" : "wrapping_quotient";
        case Operation::Remainder:
            return isUint64_ ? "unsigned_remainder" : "wrapping_remainder";
        case Operation::ShiftLeft:
            return "shift_left";
        default:
            return isUint64_ ? "unsigned_shift_right" : "shift_right";
        }
    }

    compiler::Builder& builder_;
    const cl::DType& dtype_;
    Type type_;
    bool isUint64_;
};

} // namespace

Type typeFor(const cl::DType& dtype)
{
    if (dtype.isFloating()) {
        return dtype.size == sizeof(double) ? Type::Float64 : Type::Float32;
    }
    return dtype.kind == cl::NumberKind::Bool ? Type::Bool : Type::Int;
}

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

ValueId addArithmetic(compiler::Builder& builder, Operation operation, uint32_t detail, const cl::DType& dtype,
                      const std::vector<ValueId>& operands)
{
    const Arithmetic arithmetic(builder, dtype);
    if (operation == Operation::Round) {
        const ValueId digits = operands.size() > 1 ? operands[1] : builder.integer(0);
        return arithmetic.fitted(builder.add(Op::Round, typeFor(dtype), {operands[0], digits}, detail));
    }
    if (operation != Operation::Math) {
        return operands.size() == 1 ? arithmetic.ofOne(operation, operands[0])
                                    : arithmetic.ofTwo(operation, operands[0], operands[1]);
    }
    if (compiler::mathFunctions[detail].result == compiler::MathResult::Bool) {
        return builder.add(Op::Math, Type::Bool, operands, detail);
    }
    return arithmetic.fitted(builder.add(Op::Math, typeFor(dtype), operands, detail));
}

} // namespace rindow::array
