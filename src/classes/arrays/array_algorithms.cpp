// The methods of DeviceArray that scan, order, group and multiply.

#include "array/graph/complex.hpp"
#include "array/operations/bincount.hpp"
#include "array/operations/grouping.hpp"
#include "array/operations/histogram.hpp"
#include "array/operations/matmul.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/quantiles.hpp"
#include "array/operations/selection.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/arrays/array_values.hpp"
#include "classes/common/allocation.hpp"
#include "classes/common/elements.hpp"

namespace rindow::classes {
namespace {

// `make` gives a struct of two arrays.
template <class Make>
void returnPair(zend::Call& call, const Make& make)
{
    setArrays(call.result, [&] {
        const auto [first, second] = make();
        return std::vector{first, second};
    });
}

bool readDescending(zend::Call& call)
{
    return readFlag(call, 1, false, "it sorts the last axis, and descending: true reverses the order");
}

// In float64, whatever the device has.
array::HostArray readFloats(const zend::Argument& argument, const cl::Queue& queue, const char* parameter)
{
    return readValues(argument.value(), &cl::dtypeOf(cl::DTypeCode::Float64), queue, parameter);
}

void returnQuantiles(zend::Call& call, const array::HostArray& shares)
{
    const array::Array& self = thisArray(call);
    array::HostArray found;
    allocating([&] { found = quantiles(self, shares); });
    shares.shape.empty() ? loadElement(call.result, *found.dtype, found.bytes.data())
                         : setArray(call.result, [&] { return upload(self.queue(), found); });
}

std::optional<array::Statistic> readReduction(const zend::Argument& argument)
{
    using array::Statistic;
    const std::pair<std::string_view, std::optional<Statistic>> known[] = {{"sum", Statistic::Sum},
                                                                           {"mean", Statistic::Mean},
                                                                           {"min", Statistic::Min},
                                                                           {"max", Statistic::Max},
                                                                           {"count", std::nullopt}};
    const std::string_view given = argument.bytes();
    for (const auto& [name, statistic] : known) {
        if (name == given) {
            return statistic;
        }
    }
    argument.refuse({"must be 'sum', 'mean', 'min', 'max' or 'count'"});
}

} // namespace

RINDOW_METHOD(DeviceArray, cumsum)
{
    const std::optional<int64_t> axis = readAxisOrNull(call.next());
    setArray(call.result, [&] { return runningSum(thisArray(call), axis); });
}

RINDOW_METHOD(DeviceArray, nonzero)
{
    setArray(call.result, [&] { return placesWhere(thisArray(call)); });
}

RINDOW_METHOD(DeviceArray, sort)
{
    const bool isDescending = readDescending(call);
    setArray(call.result, [&] { return sorted(thisArray(call), {isDescending, true, false}).values; });
}

RINDOW_METHOD(DeviceArray, argsort)
{
    const bool isDescending = readDescending(call);
    setArray(call.result, [&] { return sorted(thisArray(call), {isDescending, false, true}).indexes; });
}

RINDOW_METHOD(DeviceArray, topK)
{
    const zend_long k = call.next().integer();
    const bool largest = readFlag(call, 2, true, "it works on the last axis, and largest: false gives the least");
    returnPair(call, [&] { return topK(thisArray(call), k, largest); });
}

RINDOW_METHOD(DeviceArray, unique)
{
    returnPair(call, [&] { return unique(thisArray(call)); });
}

RINDOW_METHOD(DeviceArray, searchSorted)
{
    const array::Array& self = thisArray(call);
    const array::Operand values = readOperand(call.next(), self.queue(), "values");
    array::requireReal(values.dtype(), "values");
    setArray(call.result, [&] { return searchSorted(self, values); });
}

RINDOW_METHOD(DeviceArray, quantile)
{
    const zend::Argument shares = call.next();
    returnQuantiles(call, shares.isArray() ? readFloats(shares, *thisArray(call).queue(), "q")
                                           : array::HostArray::of(readArrayNumber(shares, false)));
}

RINDOW_METHOD(DeviceArray, median)
{
    returnQuantiles(call, array::HostArray::of(array::Number::of(0.5)));
}

RINDOW_METHOD(DeviceArray, histogram)
{
    const array::Array& self = thisArray(call);
    const zend_long bins = call.next().integer();
    const zend::Argument given = call.next();
    const array::HostArray range =
        given.arrayOrNull() != nullptr ? readFloats(given, *self.queue(), "range") : array::HostArray();
    returnPair(call, [&] { return histogram(self, bins, given.isNull() ? nullptr : &range); });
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

RINDOW_METHOD(DeviceArray, groupBy)
{
    const array::Array& self = thisArray(call);
    const array::Array keys = readDeviceArray(call.next(), self.queue(), "keys");
    array::requireReal(keys.dtype(), "keys");
    const std::optional<array::Statistic> statistic = readReduction(call.next());
    returnPair(call, [&] { return groupBy(self, keys, statistic); });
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
