// The methods of DeviceArray that order, count and multiply.

#include "array/graph/complex.hpp"
#include "array/operations/bincount.hpp"
#include "array/operations/histogram.hpp"
#include "array/operations/matmul.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/selection.hpp"
#include "array/operations/views.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/arrays/array_values.hpp"

namespace rindow::classes {
namespace {

// The last axis is the one that is sorted, so another is moved there and back.
class SortedAxis {
public:
    SortedAxis(const array::Array& source, const zend::Argument& axis)
        : source_(source),
          axis_(static_cast<int64_t>(array::axisAmong(source.shape().size(), readAxis(axis, -1), "axis")))
    {
    }

    array::Array lines() const { return withAxesMoved(source_, {axis_}, {-1}); }
    array::Array movedBack(const array::Array& result) const
    {
        const bool isLast = axis_ + 1 == static_cast<int64_t>(result.shape().size());
        return isLast ? result : copyAs(withAxesMoved(result, {-1}, {axis_}), result.dtype());
    }

private:
    const array::Array& source_;
    int64_t axis_;
};

void returnSorted(zend::Call& call, bool givesIndexes)
{
    const bool isDescending =
        readFlag(call, 1, false, "name an axis, as in axis: 0, and descending: true reverses the order");
    const SortedAxis axis(thisArray(call), call.next());
    setArray(call.result, [&] {
        const auto [values, indexes] = sorted(axis.lines(), {isDescending, !givesIndexes, givesIndexes});
        return axis.movedBack(givesIndexes ? indexes : values);
    });
}

} // namespace

RINDOW_METHOD(DeviceArray, nonzero)
{
    setArray(call.result, [&] { return placesWhere(thisArray(call)); });
}

RINDOW_METHOD(DeviceArray, sort)
{
    returnSorted(call, false);
}

RINDOW_METHOD(DeviceArray, argsort)
{
    returnSorted(call, true);
}

RINDOW_METHOD(DeviceArray, topK)
{
    const zend_long k = call.next().integer();
    const bool largest = readFlag(call, 2, true, "name an axis, as in axis: 0, and largest: false gives the least");
    const SortedAxis axis(thisArray(call), call.next());
    setArrays(call.result, [&] {
        const auto [values, indexes] = topK(axis.lines(), k, largest);
        return std::vector{axis.movedBack(values), axis.movedBack(indexes)};
    });
}

RINDOW_METHOD(DeviceArray, searchSorted)
{
    const array::Array& self = thisArray(call);
    const array::Operand values = readOperand(call.next(), self.queue(), "values");
    array::requireReal(values.dtype(), "values");
    setArray(call.result, [&] { return searchSorted(self, values); });
}

RINDOW_METHOD(DeviceArray, histogram)
{
    const array::Array& self = thisArray(call);
    const zend_long bins = call.next().integer();
    const zend::Argument given = call.next();
    // In float64, whatever the device has.
    const array::HostArray range =
        given.arrayOrNull() != nullptr
            ? readValues(given.value(), &cl::dtypeOf(cl::DTypeCode::Float64), *self.queue(), "range")
            : array::HostArray();
    setArrays(call.result, [&] {
        const auto [counts, edges] = histogram(self, bins, given.isNull() ? nullptr : &range);
        return std::vector{counts, edges};
    });
}

RINDOW_METHOD(DeviceArray, bincount)
{
    const array::Array& self = thisArray(call);
    const zend::Argument given = call.next();
    const array::Array weights = given.isNull() ? array::Array() : readDeviceArray(given, self.queue(), "weights");
    array::requireReal(weights.node ? weights.dtype() : array::int64Type(), "weights");
    const auto length = static_cast<int64_t>(call.next().size());
    setArray(call.result, [&] { return bincount(self, weights.node ? &weights : nullptr, length); });
}

RINDOW_METHOD(DeviceArray, matmul)
{
    const array::Array& self = thisArray(call);
    const zend::Argument given = call.next();
    dtypeForListsBeside(&self, given.value(), "other", true);
    const array::Operand other = readArrayOperand(given, self.queue(), "other");
    setArray(call.result, [&] { return matmul(self, other); });
}

} // namespace rindow::classes
