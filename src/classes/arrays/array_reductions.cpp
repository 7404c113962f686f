// The reductions of DeviceArray, and its running totals.

#include "array/operations/elementwise.hpp"
#include "array/operations/gaps.hpp"
#include "array/operations/line_quantiles.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/running.hpp"
#include "array/operations/views.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/arrays/array_values.hpp"

namespace rindow::classes {
namespace {

using array::Statistic;

// Reads $axis and $keepDims, of which the first is at that position.
array::Reducing readReducing(zend::Call& call, uint32_t position, bool takesList = true)
{
    const zend::Argument axis = call.next();
    array::Reducing how;
    if (!axis.isNull()) {
        how.axes = takesList ? readAxisList(axis) : array::Axes{readAxis(axis, 0)};
    }
    how.keepsAxes = readFlag(
        call, position + 1, false,
        "give several axes as a list, and name the rest, as in keepDims: true or, for var() and std(), ddof: 1");
    return how;
}

void returnReduced(zend::Call& call, Statistic statistic)
{
    array::Reducing how = readReducing(call, 1, statistic != Statistic::Argmin && statistic != Statistic::Argmax);
    if (statistic == Statistic::Variance || statistic == Statistic::Deviation) {
        how.ddof = call.next().integerOr(0);
    }
    how.skipsNan = call.next().booleanOr(false);
    setArray(call.result, [&] { return reduce(statistic, thisArray(call), how, runningLine); });
}

void returnQuantiles(zend::Call& call, const array::HostArray& shares, uint32_t positionOfAxis)
{
    array::Reducing how = readReducing(call, positionOfAxis);
    how.skipsNan = call.next().booleanOr(false);
    setArray(call.result, [&] { return quantilesAlong(thisArray(call), shares, how); });
}

void returnRunning(zend::Call& call, array::Array (*totals)(const array::Array&, std::optional<int64_t>),
                   double neutral)
{
    const std::optional<int64_t> axis = readAxisOrNull(call.next());
    const bool skipsNan = call.next().booleanOr(false);
    const array::Array& self = thisArray(call);
    setArray(call.result, [&] { return totals(skipsNan ? withGapsFilled(self, neutral) : self, axis); });
}

} // namespace

// clang-format off
RINDOW_METHOD(DeviceArray, sum) { returnReduced(call, Statistic::Sum); }
RINDOW_METHOD(DeviceArray, prod) { returnReduced(call, Statistic::Product); }
RINDOW_METHOD(DeviceArray, mean) { returnReduced(call, Statistic::Mean); }
RINDOW_METHOD(DeviceArray, norm) { returnReduced(call, Statistic::Norm); }
RINDOW_METHOD(DeviceArray, min) { returnReduced(call, Statistic::Min); }
RINDOW_METHOD(DeviceArray, max) { returnReduced(call, Statistic::Max); }
RINDOW_METHOD(DeviceArray, argmin) { returnReduced(call, Statistic::Argmin); }
RINDOW_METHOD(DeviceArray, argmax) { returnReduced(call, Statistic::Argmax); }
RINDOW_METHOD(DeviceArray, any) { returnReduced(call, Statistic::Any); }
RINDOW_METHOD(DeviceArray, all) { returnReduced(call, Statistic::All); }
RINDOW_METHOD(DeviceArray, var) { returnReduced(call, Statistic::Variance); }
RINDOW_METHOD(DeviceArray, std) { returnReduced(call, Statistic::Deviation); }
// clang-format on

RINDOW_METHOD(DeviceArray, quantile)
{
    const zend::Argument shares = call.next();
    const cl::DType& float64 = cl::dtypeOf(cl::DTypeCode::Float64);
    returnQuantiles(call,
                    shares.isArray() ? readValues(shares.value(), &float64, *thisArray(call).queue(), "q")
                                     : array::HostArray::of(readArrayNumber(shares, false)),
                    2);
}

RINDOW_METHOD(DeviceArray, median)
{
    returnQuantiles(call, array::HostArray::of(array::Number::of(0.5)), 1);
}

RINDOW_METHOD(DeviceArray, trace)
{
    const zend_long offset = call.next().integerOr(0);
    const int64_t rowAxis = readAxis(call.next(), 0);
    const int64_t columnAxis = readAxis(call.next(), 1);
    setArray(call.result, [&] {
        return reduce(Statistic::Sum, diagonalOf(thisArray(call), offset, rowAxis, columnAxis), -1, false);
    });
}

RINDOW_METHOD(DeviceArray, cumsum)
{
    returnRunning(call, array::runningSum, 0);
}

RINDOW_METHOD(DeviceArray, cumprod)
{
    returnRunning(call, array::runningProduct, 1);
}

RINDOW_METHOD(DeviceArray, diff)
{
    const auto order = static_cast<int64_t>(call.next().sizeOrNull().value_or(1));
    const int64_t axis = readAxis(call.next(), -1);
    setArray(call.result, [&] { return differences(thisArray(call), order, axis); });
}

RINDOW_METHOD(DeviceArray, equals)
{
    const array::Operand self{thisArray(call)};
    const zend::Argument given = call.next();
    const array::Operand other = given.isArray() ? readOperandBeside(&self.array, given, self.array.queue(), "other")
                                                 : readArrayOperand(given, self.array.queue(), "other");
    if (self.shape() != other.shape()) {
        return call.returns(false);
    }
    setArray(call.result, [&] {
        return reduce(Statistic::All, binary(array::Operation::Equal, self, other, "other", nullptr), std::nullopt,
                      false);
    });
}

} // namespace rindow::classes
