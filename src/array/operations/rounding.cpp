#include "array/operations/rounding.hpp"

#include "array/operations/elementwise.hpp"

namespace rindow::array {
namespace {

// Even the greatest uint64 is nearer to 0 than to a 1 with more.
constexpr int64_t maxZeros = 19;

Array roundedInts(const Array& source, int64_t zeros, OriginFinder origin)
{
    const cl::DType& dtype = source.dtype();
    const cl::DType& uint64 = cl::dtypeOf(cl::DTypeCode::Uint64);
    const auto number = [&](uint64_t bits) {
        return cast(scalar(source.queue(), int64Type(), Number::of(static_cast<int64_t>(bits))), uint64);
    };
    uint64_t unit = 1;
    for (int64_t count = 0; count < zeros; ++count) {
        unit *= 10;
    }
    const bool isSigned = dtype.kind == cl::NumberKind::Signed;
    const Array size = cast(isSigned ? unary(Operation::Abs, cast(source, int64Type())) : source, uint64);
    const Array rest = addStep(Operation::Remainder, uint64, {size, number(unit)});
    const Array goesUp = addStep(Operation::LessEqual, boolType(), {number(unit / 2), rest});
    const Array units = addStep(Operation::Add, uint64,
                                {addStep(Operation::Quotient, uint64, {size, number(unit)}), cast(goesUp, uint64)});
    // The least int of a dtype is no multiple of ten, so one bound serves both signs.
    const uint64_t greatest = UINT64_MAX >> (64 - 8 * dtype.size + (isSigned ? 1 : 0));
    const Array isBeyond = addStep(Operation::Less, boolType(), {number(greatest / unit), units});
    const Array checked = addStep(boolType(), source.shape(), {Operation::CheckRounded, {isBeyond}, origin()});
    const Array result = cast(addStep(Operation::Where, uint64,
                                      {checked, units, addStep(Operation::Multiply, uint64, {units, number(unit)})}),
                              dtype);
    return isSigned ? addStep(Operation::Multiply, dtype, {result, unary(Operation::Sign, source)}) : result;
}

} // namespace

Array rounded(const Array& source, int64_t digits, compiler::Rounding rule, OriginFinder origin)
{
    using compiler::maxRoundedDigits;
    if (digits < -maxRoundedDigits || digits > maxRoundedDigits) {
        cl::refuse("precision", {"must be from ", -maxRoundedDigits, " to ", maxRoundedDigits, ", but is ", digits});
    }
    if (source.dtype().isFloating()) {
        Node::Step step{rule == compiler::Rounding::PreRounded ? Operation::RoundTwice : Operation::Round, {source}};
        if (digits != 0) {
            step.operands.push_back(scalar(source.queue(), int64Type(), Number::of(digits)));
        }
        return addStep(source.dtype(), source.shape(), std::move(step));
    }
    if (digits >= 0) {
        return copyAs(source, source.dtype());
    }
    return -digits > maxZeros ? withInteger(Operation::And, source, 0) : roundedInts(source, -digits, origin);
}

} // namespace rindow::array
