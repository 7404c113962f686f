#include "array/operations/group_statistics.hpp"

#include "array/host/placement.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/grouping.hpp"
#include "array/operations/key_codes.hpp"
#include "array/operations/line_quantiles.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/running.hpp"
#include "array/operations/selection.hpp"
#include "array/operations/wide_ints.hpp"

namespace rindow::array {
namespace {

// The source has the shape of the keys, or else a row for each of them, which are flat then.
class GroupStatistics {
public:
    GroupStatistics(const Array& source, const Array& keys)
        : source_(source), keys_(keys), device_(*source.queue()->device()), hasRows_(source.shape() != keys.shape())
    {
    }

    Groups of(Statistic statistic, int64_t ddof) const
    {
        if (statistic == Statistic::Min || statistic == Statistic::Max) {
            requireReal(source_.dtype(), "array");
            const KeyedTotals all = totalsByKey(keys_, source_, typeInKernels(source_.dtype()),
                                                statistic == Statistic::Min ? ReductionKind::Min : ReductionKind::Max);
            return {all.keys, cast(all.totals, source_.dtype())};
        }
        if (statistic == Statistic::Sum) {
            const cl::DType& dtype = typeOfSum(source_.dtype());
            const KeyedTotals all = sums(source_, keys_, dtype);
            return {all.keys, cast(all.totals, dtype)};
        }
        const cl::DType& floats = typeOfMean(source_.dtype(), device_);
        const Groups found = statistic == Statistic::Mean ? means() : variances(ddof);
        const Array values = statistic == Statistic::Deviation
                                 ? addStep(Operation::Sqrt, found.values.dtype(), {found.values})
                                 : found.values;
        return {found.keys, cast(values, statistic == Statistic::Mean ? floats : cl::dtypeOf(floats.component))};
    }

    Groups quantiles(double share) const
    {
        requireReal(source_.dtype(), "array");
        const Groups groups = unique(keys_);
        const Shape shape = hasRows_ ? Shape{groups.keys.count(), source_.shape()[1]} : groups.keys.shape();
        if (countOf(shape) == 0) {
            return {groups.keys, allocate(source_.queue(), typeOfMean(source_.dtype(), device_), shape)};
        }
        const int64_t count = keys_.count();
        const Array columns =
            hasRows_ ? source_.viewed(source_.layout.transposed({1, 0})) : reshaped(source_, {1, count});
        const HostArray shares = HostArray::of(Number::of(share));
        const bool selects = isWorthSelecting(count / groups.keys.count()) && host::isSmall(*source_.queue(), 1) &&
                             (device_.isCpu() || host::isSmall(*source_.queue(), source_.count()));
        const Array found = selects ? bySelecting(columns, groups, shares) : bySorting(columns, groups, shares);
        const Array table = reshaped(found, {columns.shape()[0], groups.keys.count()});
        return {groups.keys, copyAs(reshaped(table.viewed(table.layout.transposed({1, 0})), shape), found.dtype())};
    }

private:
    // Sorts the elements of each column stably by their groups, which broadcast to [columns, elements].
    static Array inOrderOfGroups(const Array& columns, const Array& groupOfEach, int64_t groups)
    {
        const Array order = sorted(groupOfEach, {false, false, true, {{0, groups - 1}}}).indexes;
        const Array firsts = positionsOf(columns.queue(), columns.layout.withStillAxes(1, 2, {1}));
        const Array moves = withInteger(Operation::Multiply, order, columns.layout.strides[1]);
        return storedInOrder(gather(columns, addStep(Operation::Add, int64Type(), {firsts, moves})));
    }

    // Returns the index of each key's group, stored and flat.
    Array groupOfEach(const Groups& groups) const
    {
        const cl::DType& narrow = cl::dtypeOf(keys_.count() > INT32_MAX ? cl::DTypeCode::Int64 : cl::DTypeCode::Int32);
        return reshaped(storedInOrder(copyAs(inverseOf(keys_, groups.keys), narrow)), {keys_.count()});
    }

    // These two give the quantiles of each column in turn.
    Array bySelecting(const Array& columns, const Groups& groups, const HostArray& shares) const
    {
        const HostArray counts = valuesOf(groups.values);
        std::vector<int64_t> ends(counts.count() * columns.shape()[0]);
        for (size_t at = 0; at < ends.size(); ++at) {
            ends[at] = (at != 0 ? ends[at - 1] : 0) + counts[at % counts.count()].integer;
        }
        const Array runs = inOrderOfGroups(columns, groupOfEach(groups), groups.keys.count());
        return selectedInRuns(reshaped(runs, {runs.count()}), ends, shares, false);
    }

    // The second sort is stable, so each group still ascends.
    Array bySorting(const Array& columns, const Groups& groups, const HostArray& shares) const
    {
        const kernels::Sorted byValue = sorted(columns, {false, true, true});
        const Array runs =
            inOrderOfGroups(byValue.values, gather(groupOfEach(groups), byValue.indexes), groups.keys.count());
        const Array starts = addStep(Operation::Subtract, int64Type(), {runningSum(groups.values, 0), groups.values});
        const Array firsts = positionsOf(runs.queue(), runs.layout.withStillAxes(1, 2, {1}));
        return quantilesOfRuns(runs, addStep(Operation::Add, int64Type(), {firsts, starts}), groups.values, shares);
    }

    // Lets an array with an element for each group broadcast with the results.
    Array eachGroup(const Array& line) const
    {
        return hasRows_ ? line.viewed(line.layout.withStillAxes(1, 1, {1})) : line;
    }

    // A device carries the rounding errors of rows along. Single elements are added in the widest float.
    KeyedTotals sums(const Array& terms, const Array& keys, const cl::DType& dtype) const
    {
        if (terms.isComplex) {
            KeyedTotals all;
            const Array totals = byParts([&](int64_t which) {
                return (all = sums(partOf(terms, which), keys, cl::dtypeOf(dtype.component))).totals;
            });
            return {all.keys, all.counts, totals};
        }
        const bool isWidened = dtype.isFloating() && (!hasRows_ || dtype.size < sizeof(float));
        return totalsByKey(keys, terms, isWidened ? widestFloatOn(device_) : dtype, ReductionKind::Sum);
    }

    Array dividedBy(const Array& totals, const Array& counts) const
    {
        return addStep(Operation::Divide, totals.dtype(),
                       {totals, eachGroup(cast(counts, cl::dtypeOf(totals.dtype().component)))});
    }

    Groups means() const
    {
        KeyedTotals all;
        const auto sumsOf = [&](const Array& terms, const cl::DType& dtype) {
            return (all = sums(terms, keys_, dtype)).totals;
        };
        const Array totals =
            lacksFloatFor(source_)
                ? floatOfExactSum(source_, [&](const Array& part) { return sumsOf(part, int64Type()); })
                : sumsOf(source_, typeOfMean(source_.dtype(), device_));
        return {all.keys, dividedBy(totals, all.counts)};
    }

    // Returns, for each element, what an array of results has for its group.
    Array spread(const Array& results, const Array& groupOfEach) const
    {
        return Selection(results, 0, 1, groupOfEach).read();
    }

    Groups variances(int64_t ddof) const
    {
        if (source_.isComplex) {
            const Groups real = GroupStatistics(partOf(source_, 0), keys_).variances(ddof);
            const Groups imag = GroupStatistics(partOf(source_, 1), keys_).variances(ddof);
            return {real.keys, addStep(Operation::Add, real.values.dtype(), {real.values, imag.values})};
        }
        if (lacksFloatFor(source_)) {
            // Ints that no float holds are measured from the least of their group.
            const Groups least = of(Statistic::Min, 0);
            const Array above = floatOfDifference(source_, spread(least.values, inverseOf(keys_, least.keys)));
            return GroupStatistics(above, keys_).variances(ddof);
        }
        const Groups centres = means();
        const cl::DType& dtype = centres.values.dtype();
        const Array groupOfEach = inverseOf(keys_, centres.keys);
        const Array deviations =
            addStep(Operation::Subtract, dtype, {cast(source_, dtype), spread(centres.values, groupOfEach)});
        const KeyedTotals squares =
            sums(addStep(Operation::Multiply, dtype, {deviations, deviations}), groupOfEach, dtype);
        const Array freedom =
            withNumber(Operation::Subtract, cast(squares.counts, dtype), Number::of(static_cast<double>(ddof)));
        return {centres.keys, dividedBy(squares.totals, withNumber(Operation::Maximum, freedom, Number::of(0.0)))};
    }

    const Array& source_;
    const Array& keys_;
    const cl::Device& device_;
    bool hasRows_;
};

Groups groupedByOneKey(const Array& source, const Array& keys, const GroupReduction& reduction, int64_t ddof)
{
    if (std::holds_alternative<GroupSize>(reduction)) {
        return unique(keys);
    }
    const Shape row = source.shape().part(keys.shape().size(), source.shape().size());
    const bool hasRows = countOf(row) != 1;
    // A key that changed between two passes would have no group.
    const Array steady = keys.node->readsExposed() ? storedInOrder(copyAs(keys, keys.dtype())) : keys;
    const Array lines = hasRows ? reshaped(steady, {keys.count()}) : steady;
    const Array terms = reshaped(source, hasRows ? Shape{keys.count(), countOf(row)} : keys.shape());
    const GroupStatistics statistics(terms, lines);
    const auto* quantile = std::get_if<GroupQuantile>(&reduction);
    const Groups groups = quantile != nullptr ? statistics.quantiles(quantile->share)
                                              : statistics.of(std::get<Statistic>(reduction), ddof);
    return {groups.keys, reshaped(groups.values, row.replaced(0, 0, {groups.keys.count()}))};
}

} // namespace

GroupResults groupBy(const Array& source, const std::vector<Array>& keys, const GroupReduction& reduction, int64_t ddof)
{
    const Shape& shape = keys.front().shape();
    for (const Array& each : keys) {
        requireReal(each.dtype(), "keys");
        if (each.shape() != shape) {
            cl::refuse("keys", {"must all have one shape, but have ", textOf(shape), " and ", textOf(each.shape())});
        }
    }
    if (shape != source.shape().part(0, std::min(shape.size(), source.shape().size()))) {
        cl::refuse("keys", {"must have the array's shape, ", textOf(source.shape()),
                            ", or that of its first axes, but has ", textOf(shape)});
    }
    if (keys.size() == 1) {
        const Groups groups = groupedByOneKey(source, keys.front(), reduction, ddof);
        return {{groups.keys}, groups.values};
    }
    const KeyCodes codes(keys);
    const Groups groups = groupedByOneKey(source, codes.ofEach(), reduction, ddof);
    return {codes.keysOf(groups.keys), groups.values};
}

} // namespace rindow::array
