// The methods of DeviceArray that group or match its elements.

#include "array/operations/group_statistics.hpp"
#include "array/operations/grouping.hpp"
#include "array/operations/matching.hpp"
#include "array/operations/quantiles.hpp"
#include "classes/arrays/array_arguments.hpp"
#include "classes/arrays/array_transfers.hpp"
#include "classes/common/allocation.hpp"

namespace rindow::classes {
namespace {

array::GroupReduction readReduction(const zend::Argument& argument)
{
    using array::Statistic;
    if (Z_TYPE_P(argument.value()) == IS_DOUBLE || Z_TYPE_P(argument.value()) == IS_LONG) {
        const array::Number share = readArrayNumber(argument, false);
        checkShares(array::HostArray::of(share), "reduction");
        return array::GroupQuantile{share.asFloat()};
    }
    const std::pair<std::string_view, array::GroupReduction> known[] = {
        {"sum", Statistic::Sum},       {"mean", Statistic::Mean},
        {"min", Statistic::Min},       {"max", Statistic::Max},
        {"count", array::GroupSize{}}, {"var", Statistic::Variance},
        {"std", Statistic::Deviation}, {"median", array::GroupQuantile{0.5}}};
    const std::string_view given = argument.bytes("string|float");
    for (const auto& [name, reduction] : known) {
        if (name == given) {
            return reduction;
        }
    }
    argument.refuse({"must be 'sum', 'mean', 'min', 'max', 'count', 'var', 'std', 'median' or a float from 0 to 1"});
}

std::vector<array::Array> readKeys(const zend::Argument& argument, const cl::QueuePtr& queue)
{
    if (!argument.isArray()) {
        return {readArrayOperand(argument, queue, "keys").array};
    }
    std::vector<array::Array> keys;
    zend::forEachValue(argument.array(), [&](zval* each) {
        argument.objectIn<ArrayObject>(each);
        keys.push_back(requireOperand(each, queue, "keys").array);
    });
    if (keys.empty()) {
        argument.refuse({"must not be empty"});
    }
    return keys;
}

double readTolerance(const zend::Argument& argument, double fallback)
{
    const double tolerance = argument.isNull() ? fallback : readArrayNumber(argument, false).asFloat();
    if (std::isnan(tolerance) || tolerance < 0) {
        argument.refuse({"must be at least 0, but is ", array::Number::of(tolerance).text()});
    }
    return tolerance;
}

} // namespace

RINDOW_METHOD(DeviceArray, unique)
{
    const bool givesInverse = readFlag(call, 1, false, "it works on all elements, and inverse: true adds a result");
    setArrays(call.result, [&] {
        // Both passes must see the same elements, which are then computed once.
        const array::Array keys = givesInverse ? storedInOrder(thisArray(call)) : thisArray(call);
        const auto [values, counts] = unique(keys);
        return givesInverse ? std::vector{values, counts, inverseOf(keys, values)} : std::vector{values, counts};
    });
}

RINDOW_METHOD(DeviceArray, groupBy)
{
    const array::Array& self = thisArray(call);
    const zend::Argument given = call.next();
    const std::vector<array::Array> keys = readKeys(given, self.queue());
    const array::GroupReduction reduction = readReduction(call.next());
    const zend_long ddof = call.next().integerOr(0);
    array::GroupResults groups;
    allocating([&] { groups = groupBy(self, keys, reduction, ddof); });
    if (!given.isArray()) {
        return setArrays(call.result, [&] { return std::vector{groups.keys.front(), groups.values}; });
    }
    zval* element = nullptr;
    zend::guarded([&] {
        array_init(call.result);
        element = zend::append(call.result);
    });
    setArrays(element, [&] { return groups.keys; });
    zend::guarded([&] { element = zend::append(call.result); });
    setArray(element, [&] { return groups.values; });
}

RINDOW_METHOD(DeviceArray, isIn)
{
    const array::Array& self = thisArray(call);
    const array::Operand values = readOperand(call.next(), self.queue(), "values");
    setArray(call.result, [&] { return isIn(self, values); });
}

RINDOW_METHOD(DeviceArray, isClose)
{
    const array::Array& self = thisArray(call);
    const array::Operand other = readOperandBeside(&self, call.next(), self.queue(), "other");
    const array::Tolerance tolerance{readTolerance(call.next(), 1e-5), readTolerance(call.next(), 1e-8),
                                     call.next().booleanOr(false)};
    setArray(call.result, [&] { return isClose(self, other, tolerance); });
}

} // namespace rindow::classes
