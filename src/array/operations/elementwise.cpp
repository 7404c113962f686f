#include "array/operations/elementwise.hpp"

#include "array/graph/complex.hpp"
#include "array/operations/powers.hpp"
#include "array/operations/predication.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/wide_ints.hpp"

namespace rindow::array {
namespace {

using cl::DTypeCode;
using cl::NumberKind;

[[noreturn]] void refuseBools(const char* what)
{
    cl::refuse("array", {"must not hold bools, which have no ", what, "; use not(), xor() or astype()"});
}

// Unlike a lone number, a list of ints has a dtype of its own, int64, to which it widens narrower ints.
const cl::DType& widenedBy(const Operand& operand, const cl::DType& common)
{
    const bool widens = operand.isList() && &operand.dtype() == &int64Type() && !common.isFloating();
    return widens && common.size < sizeof(int64_t) ? int64Type() : common;
}

const cl::DType& commonOf(const Operand& one, const Operand& other, const cl::Device& device)
{
    if (one.isOfPhp() == other.isOfPhp()) {
        return defaultFor(promote(one.dtype(), other.dtype(), device), device);
    }
    const Operand& ofPhp = one.isOfPhp() ? one : other;
    return widenedBy(ofPhp, promoteWeakly((one.isOfPhp() ? other : one).dtype(), ofPhp.dtype(), device));
}

bool isNumber(const Operand& operand, double number)
{
    return operand.isOfPhp() && operand.shape().empty() && operand.values[0].asFloat() == number;
}

bool isDefinedForComplex(Operation operation)
{
    constexpr Operation defined[] = {Operation::Add,   Operation::Subtract, Operation::Multiply, Operation::Divide,
                                     Operation::Power, Operation::Equal,    Operation::NotEqual};
    return std::find(std::begin(defined), std::end(defined), operation) != std::end(defined);
}

class BinaryStep {
public:
    BinaryStep(const Operand& left, const Operand& right, const char* parameter)
        : left_(left), right_(right), parameter_(parameter), queue_((left.isOfPhp() ? right : left).array.queue()),
          device_(*queue_->device()), shape_(broadcast(left.shape(), right.shape(), parameter)),
          common_(commonOf(left, right, device_))
    {
    }

    Array compare(Operation operation) const
    {
        if (const std::optional<Array> difference = withWideInts(Operation::Subtract)) {
            return withNumber(operation, *difference, Number::of(0.0));
        }
        const auto fits = [this](const Operand& operand) { return !operand.isOfPhp() || operand.values.fits(common_); };
        if (left_.dtype().isFloating() || right_.dtype().isFloating() ||
            (!common_.isFloating() && fits(left_) && fits(right_))) {
            return add(operation, common_, boolType());
        }
        // Ints compare exactly, though no dtype may hold both.
        const bool isLeftUint64 = left_.dtype().code == DTypeCode::Uint64;
        if (!isLeftUint64 && right_.dtype().code != DTypeCode::Uint64) {
            return add(operation, int64Type(), boolType());
        }
        const cl::DType& uint64 = cl::dtypeOf(DTypeCode::Uint64);
        const Array withSign = given(isLeftUint64 ? right_ : left_, int64Type());
        const Array isNegative =
            addStep(Operation::Less, boolType(), {withSign, scalar(queue_, int64Type(), Number::of(int64_t{0}))});
        const bool asksIfLess = operation == Operation::Less || operation == Operation::LessEqual;
        const bool ifNegative =
            operation == Operation::NotEqual || (operation != Operation::Equal && asksIfLess != isLeftUint64);
        const Array bits = cast(withSign, uint64);
        const Array asUnsigned =
            addStep(operation, boolType(), {isLeftUint64 ? left_.array : bits, isLeftUint64 ? bits : right_.array});
        return addStep(Operation::Where, boolType(),
                       {isNegative, scalar(queue_, boolType(), Number::of(int64_t{ifNegative ? 1 : 0})), asUnsigned});
    }

    Array compute(Operation operation, OriginFinder origin) const
    {
        const bool isBool = common_.kind == NumberKind::Bool;
        const DTypeRule rule = infoOf(operation).rule;
        if (common_.isComplex() && !isDefinedForComplex(operation)) {
            requireReal(left_.dtype(), "array");
            requireReal(right_.dtype(), parameter_);
        }
        if (rule == DTypeRule::Comparison) {
            return compare(operation);
        }
        if (const std::optional<Array> result = specialCase(operation)) {
            return *result;
        }
        switch (rule) {
        case DTypeRule::NoBools:
            return isBool ? (refuseBools("difference"), Array()) : add(operation, common_, common_);
        case DTypeRule::NoFloats:
            return add(operation, requireInts(), common_);
        case DTypeRule::OrForBools:
            return add(isBool ? Operation::Or : operation, common_, common_);
        case DTypeRule::AndForBools:
            return add(isBool ? Operation::And : operation, common_, common_);
        case DTypeRule::Int8ForBools:
            return common_.isFloating() ? add(operation, common_, common_) : ofInts(operation, origin);
        case DTypeRule::Ints:
            requireInts();
            return ofInts(operation, origin);
        case DTypeRule::Ratio: {
            const cl::DType& dtype = common_.isFloating() ? common_ : widestFloatOn(device_);
            return add(operation, dtype, dtype);
        }
        case DTypeRule::Float:
        case DTypeRule::Whole:
        case DTypeRule::TestOfFloat: {
            const cl::DType& dtype = floatFor(commonOfFloats(), device_);
            return add(operation, dtype, rule == DTypeRule::TestOfFloat ? boolType() : dtype);
        }
        case DTypeRule::Common:
        case DTypeRule::Comparison:
            break;
        }
        return add(operation, common_, common_);
    }

private:
    Array given(const Operand& operand, const cl::DType& dtype) const
    {
        return cast(operand, queue_, operand.dtype().isComplex() ? dtype : cl::dtypeOf(dtype.component), parameter_);
    }

    Array add(Operation operation, const cl::DType& dtype, const cl::DType& result) const
    {
        std::vector<Array> operands;
        operands.reserve(2);
        operands.push_back(given(left_, dtype));
        operands.push_back(given(right_, dtype));
        return addStep(result, shape_, {operation, std::move(operands)});
    }

    // A sum or a difference of floats and of ints that no float of the device holds.
    std::optional<Array> withWideInts(Operation operation) const
    {
        const bool areLeft = right_.dtype().isFloating();
        const Operand& ints = areLeft ? left_ : right_;
        const Operand& floats = areLeft ? right_ : left_;
        if ((operation != Operation::Add && operation != Operation::Subtract) || ints.isOfPhp() ||
            floats.dtype().kind != NumberKind::Float || !lacksFloatFor(ints.array)) {
            return std::nullopt;
        }
        if (operation == Operation::Add) {
            return sumWithFloats(ints.array, floats);
        }
        const Array difference = differenceFromFloats(ints.array, floats);
        return areLeft ? difference
                       : addStep(operation, common_, {scalar(queue_, common_, Number::of(0.0)), difference});
    }

    // Two small ints of either sign fit a float32, though together they would need an int32.
    const cl::DType& commonOfFloats() const
    {
        const bool areIntArrays =
            !left_.isOfPhp() && !right_.isOfPhp() && !left_.dtype().isFloating() && !right_.dtype().isFloating();
        return areIntArrays ? promote(floatFor(left_.dtype(), device_), floatFor(right_.dtype(), device_), device_)
                            : common_;
    }

    const cl::DType& requireInts() const
    {
        if (common_.isFloating()) {
            cl::refuse(parameter_, {"must be of ints, as the array must, but ", left_.dtype().name, " and ",
                                    right_.dtype().name, " give ", common_.name, "; use astype()"});
        }
        return common_;
    }

    std::optional<Array> specialCase(Operation operation) const
    {
        // PHP compiles -$a as $a * -1.
        if (operation == Operation::Multiply && common_.kind == NumberKind::Unsigned &&
            (isNumber(left_, -1) || isNumber(right_, -1))) {
            return unary(Operation::Negate, (left_.isOfPhp() ? right_ : left_).array);
        }
        if (operation == Operation::Power && common_.kind == NumberKind::Float && right_.isOfPhp() &&
            right_.shape().empty()) {
            return smallPower(given(left_, common_), right_.values[0].asFloat());
        }
        return withWideInts(operation);
    }

    Array ofInts(Operation operation, OriginFinder origin) const
    {
        const cl::DType& dtype = common_.kind == NumberKind::Bool ? cl::dtypeOf(DTypeCode::Int8) : common_;
        const bool divides = operation == Operation::Quotient || operation == Operation::Remainder;
        const bool isPower = operation == Operation::Power;
        const Array left = given(left_, dtype);
        if (isPower && isNumber(right_, 2)) {
            return addStep(Operation::Multiply, dtype, {left, left});
        }
        for (size_t index = 0; right_.isOfPhp() && countOf(shape_) != 0 && index < right_.values.count(); ++index) {
            if (const int64_t number = right_.values[index].integer; divides ? number == 0 : isPower && number < 0) {
                throw Failure{divides ? compiler::Fault{compiler::FaultKind::DivisionByZero, "Division by zero"}
                                      : compiler::Fault{compiler::FaultKind::Arithmetic, negativeExponent}};
            }
        }
        Array right = given(right_, dtype);
        if (!right_.isOfPhp() && (divides || (isPower && right_.dtype().kind == NumberKind::Signed))) {
            right = addStep(dtype, right.shape(),
                            {divides ? Operation::CheckDivisor : Operation::CheckExponent, {right}, origin()});
        }
        return addStep(dtype, shape_, {operation, {left, right}});
    }

    const Operand& left_;
    const Operand& right_;
    const char* parameter_;
    const cl::QueuePtr& queue_;
    const cl::Device& device_;
    Shape shape_;
    const cl::DType& common_;
};

} // namespace

const cl::DType& commonOfAll(const std::vector<Operand>& parts, const cl::Device& device)
{
    // Floats first, as in NumPy: two ints that each fit one may not fit it together.
    const cl::DType* ofArrays = nullptr;
    const cl::DType* ofPhp = &boolType();
    for (const bool takesFloats : {true, false}) {
        for (const Operand& part : parts) {
            if (part.dtype().isFloating() == takesFloats && (!part.isOfPhp() || part.values.count() != 0)) {
                const cl::DType*& common = part.isOfPhp() ? ofPhp : ofArrays;
                common = common != nullptr ? &promote(*common, part.dtype(), device) : &part.dtype();
            }
        }
    }
    if (ofArrays == nullptr) {
        const auto isEmpty = [](const Operand& part) { return countOf(part.shape()) == 0; };
        return std::all_of(parts.begin(), parts.end(), isEmpty) ? widestFloatOn(device) : defaultFor(*ofPhp, device);
    }
    const cl::DType* common = &promoteWeakly(*ofArrays, *ofPhp, device);
    for (const Operand& part : parts) {
        common = &widenedBy(part, *common);
    }
    return *common;
}

Array unary(Operation operation, const Array& source)
{
    const cl::DType& dtype = source.dtype();
    const DTypeRule rule = infoOf(operation).rule;
    if (rule == DTypeRule::NoBools && dtype.kind == NumberKind::Bool) {
        refuseBools("sign");
    }
    if (rule == DTypeRule::NoFloats && dtype.isFloating()) {
        cl::refuse("array", {"must hold bools or ints for `~`, but holds ", dtype.name});
    }
    if (rule == DTypeRule::Whole && !dtype.isFloating()) {
        return copyAs(source, dtype);
    }
    const bool takesFloats = rule == DTypeRule::Float || rule == DTypeRule::TestOfFloat;
    const Array operand = takesFloats ? cast(source, floatFor(dtype, *source.queue()->device())) : source;
    return addStep(rule == DTypeRule::TestOfFloat ? boolType() : operand.dtype(), source.shape(),
                   {operation, {operand}});
}

Array binary(Operation operation, const Operand& left, const Operand& right, const char* parameter, OriginFinder origin)
{
    return BinaryStep(left, right, parameter).compute(operation, origin);
}

Array where(const cl::QueuePtr& queue, const Operand& mask, const Operand& then, const Operand& otherwise)
{
    const Shape shape = broadcast(broadcast(mask.shape(), then.shape(), "then"), otherwise.shape(), "else");
    if (shape.empty()) {
        cl::refuse("mask", {"must be an array, unless $then or $else is one"});
    }
    const cl::DType& dtype = commonOf(then, otherwise, *queue->device());
    const Array holds = cast(mask, queue, boolType(), "mask");
    const auto side = [&](const Operand& operand, const char* parameter) {
        if (operand.isList()) {
            operand.values.requireIntsExactIn(dtype, parameter);
        }
        return cast(operand, queue, dtype, parameter);
    };
    const Array chosen = side(then, "then");
    return choose(holds, chosen, side(otherwise, "else"), shape);
}

Array clip(const Array& source, const std::optional<Operand>& least, const std::optional<Operand>& most)
{
    const Operand none{{}, HostArray::of({NumberKind::Bool, 0, 0})};
    requireReal(source.dtype(), "array");
    requireReal(least.value_or(none).dtype(), "min");
    requireReal(most.value_or(none).dtype(), "max");
    const cl::DType& dtype =
        commonOfAll({{source}, least.value_or(none), most.value_or(none)}, *source.queue()->device());
    Array clipped = least || most ? cast(source, dtype) : copyAs(source, dtype);
    const auto apply = [&](Operation operation, const Operand& bound, const char* parameter) {
        // An int beyond all that the dtype holds bounds nothing.
        const bool isBeyond = bound.isOfPhp() && bound.shape().empty() && !bound.values.fits(dtype) &&
                              (bound.values[0].integer < 0) == (operation == Operation::Maximum);
        clipped = isBeyond ? copyAs(clipped, dtype) : binary(operation, {clipped}, bound, parameter, nullptr);
    };
    least ? apply(Operation::Maximum, *least, "min") : void();
    most ? apply(Operation::Minimum, *most, "max") : void();
    return clipped;
}

} // namespace rindow::array
