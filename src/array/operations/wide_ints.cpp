#include "array/operations/wide_ints.hpp"

#include <cmath>

namespace rindow::array {
namespace {

const cl::DType& float32Type()
{
    return cl::dtypeOf(cl::DTypeCode::Float32);
}

// Each float as an int near it, and the rest.
std::pair<Array, Array> splitOf(const cl::QueuePtr& queue, const Operand& floats)
{
    if (floats.isOfPhp()) {
        HostArray wholes{&int64Type(), floats.shape(), std::string(floats.values.count() * sizeof(int64_t), '\0')};
        HostArray rests{&float32Type(), floats.shape(), std::string(floats.values.count() * sizeof(float), '\0')};
        for (size_t at = 0; at < wholes.count(); ++at) {
            const double number = floats.values[at].real;
            const double whole = std::fabs(number) < maxExactWhole ? std::round(number) : 0;
            cl::storeFloat(&wholes.bytes[at * sizeof(int64_t)], int64Type(), whole, cl::Conversion::Cast);
            cl::storeFloat(&rests.bytes[at * sizeof(float)], float32Type(), number - whole, cl::Conversion::Cast);
        }
        return {upload(queue, wholes), upload(queue, rests)};
    }
    const Array numbers = cast(floats.array, float32Type());
    const Array isNear =
        withNumber(Operation::Less, addStep(Operation::Abs, float32Type(), {numbers}), Number::of(maxExactWhole));
    const Array whole = addStep(Operation::Where, float32Type(),
                                {isNear, addStep(Operation::RoundHalfAway, float32Type(), {numbers}),
                                 scalar(queue, float32Type(), Number::of(0.0))});
    return {cast(whole, int64Type()), addStep(Operation::Subtract, float32Type(), {numbers, whole})};
}

} // namespace

bool lacksFloatFor(const Array& source)
{
    return !source.queue()->device()->hasDouble && !source.dtype().isFloating() &&
           source.dtype().size >= sizeof(int32_t);
}

Array floatOfDifference(const Array& ints, const Array& others)
{
    const cl::DType& uint64 = cl::dtypeOf(cl::DTypeCode::Uint64);
    const auto distance = [&](const Array& greater, const Array& less) {
        return cast(addStep(Operation::Subtract, uint64, {cast(greater, uint64), cast(less, uint64)}), float32Type());
    };
    const cl::DType& common = &ints.dtype() == &uint64 ? uint64 : int64Type();
    const Array isLess = addStep(Operation::Less, boolType(), {cast(ints, common), cast(others, common)});
    Array exact =
        addStep(Operation::Where, float32Type(),
                {isLess, addStep(Operation::Negate, float32Type(), {distance(others, ints)}), distance(ints, others)});
    if (&common != &uint64 || &others.dtype() == &uint64) {
        return exact;
    }
    // The distance of a uint64 from a negative int may not fit one, but there nothing cancels.
    const Array rounded = cast(others, float32Type());
    return addStep(Operation::Where, float32Type(),
                   {withNumber(Operation::Less, rounded, Number::of(0.0)),
                    addStep(Operation::Subtract, float32Type(), {cast(ints, float32Type()), rounded}), exact});
}

Array differenceFromFloats(const Array& ints, const Operand& floats)
{
    const auto [wholes, rests] = splitOf(ints.queue(), floats);
    return addStep(Operation::Subtract, float32Type(), {floatOfDifference(ints, wholes), rests});
}

Array sumWithFloats(const Array& ints, const Operand& floats)
{
    const auto [wholes, rests] = splitOf(ints.queue(), floats);
    return addStep(Operation::Add, float32Type(),
                   {floatOfDifference(ints, addStep(Operation::Negate, int64Type(), {wholes})), rests});
}

Array ceilingsOf(const cl::QueuePtr& queue, const Operand& floats)
{
    const auto [wholes, rests] = splitOf(queue, floats);
    const auto choose = [&](Operation test, double limit, const Array& then, const Array& otherwise, const Array& of) {
        return addStep(Operation::Where, int64Type(), {withNumber(test, of, Number::of(limit)), then, otherwise});
    };
    const auto integer = [&queue](int64_t number) { return scalar(queue, int64Type(), Number::of(number)); };
    const Array near = choose(Operation::LessEqual, 0, wholes, withInteger(Operation::Add, wholes, 1), rests);
    // NaN comes after all.
    return choose(Operation::Less, 1, choose(Operation::Less, -1, integer(INT64_MIN), near, rests), integer(INT64_MAX),
                  rests);
}

Array floatOfExactSum(const Array& ints, FunctionRef<Array(const Array&)> sum)
{
    if (ints.dtype().size < sizeof(int64_t)) {
        return cast(sum(cast(ints, int64Type())), float32Type());
    }
    // The halves are added apart, and joined as ints wherever the total fits one.
    const Array lows = sum(cast(withInteger(Operation::And, ints, UINT32_MAX), int64Type()));
    const Array highs = addStep(Operation::Add, int64Type(),
                                {sum(cast(withInteger(Operation::ShiftRight, ints, 32), int64Type())),
                                 withInteger(Operation::ShiftRight, lows, 32)});
    const Array total =
        addStep(Operation::Or, int64Type(),
                {withInteger(Operation::ShiftLeft, highs, 32), withInteger(Operation::And, lows, UINT32_MAX)});
    const Array fits = addStep(Operation::Equal, boolType(), {withInteger(Operation::ShiftRight, total, 32), highs});
    return addStep(Operation::Where, float32Type(),
                   {fits, cast(total, float32Type()),
                    withNumber(Operation::Multiply, cast(highs, float32Type()), Number::of(0x1p32))});
}

} // namespace rindow::array
