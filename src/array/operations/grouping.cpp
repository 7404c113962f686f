#include "array/operations/grouping.hpp"

#include "array/host/placement.hpp"
#include "array/host/reductions.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/row_runs.hpp"
#include "array/operations/selection.hpp"
#include "array/operations/slices.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::array {
namespace {

// Values to reduce by key, in the dtype of the result.
struct Terms {
    kernels::Reduction reduction() const { return {kind, &values.dtype()}; }

    Array values;
    ReductionKind kind;
    // If it is set, the values are a matrix with a row for each key, and are cast to it as they are read.
    const cl::DType* ofRows = nullptr;
};

// Ints of a narrow range are their own bins.
KeyedTotals reducedInBins(const Array& keys, const Extremes& ends, const Terms* terms)
{
    const auto bins = static_cast<int64_t>(ends.span() + 1);
    const Array binOfEach = withInteger(Operation::Subtract, cast(keys, int64Type()), ends.least.integer);
    schedule::fusible(binOfEach, terms != nullptr ? &terms->values : nullptr);
    const Array counts = reduceByKey(binOfEach, nullptr, bins);
    const Array totals = terms != nullptr ? reduceByKey(binOfEach, &terms->values, bins, terms->kind) : Array();
    const Array present = placesWhere(counts);
    return {cast(withInteger(Operation::Add, present, ends.least.integer), keys.dtype()), gather(counts, present),
            terms != nullptr ? gather(totals, present) : Array()};
}

// Where each run of equal keys begins.
Array startsOfRuns(const Array& ascending)
{
    const Array places = positionsOf(ascending.queue(), ascending.layout);
    const Array before =
        gather(ascending, withInteger(Operation::Maximum, withInteger(Operation::Subtract, places, 1), 0));
    const auto both = [](Operation operation, const Array& left, const Array& right) {
        return addStep(operation, boolType(), {left, right});
    };
    const Array differs =
        both(Operation::And, both(Operation::NotEqual, ascending, before), both(Operation::Equal, before, before));
    return placesWhere(both(Operation::Or, differs, withInteger(Operation::Equal, places, 0)));
}

KeyedTotals reducedBySorting(const Array& keys, const std::optional<Extremes>& ends, const Terms* terms)
{
    const int64_t count = keys.count();
    kernels::SortWanted wanted{false, true, terms != nullptr};
    if (ends && !keys.node->storage->isExposed()) {
        wanted.bounds = {ends->least.integer, ends->greatest.integer};
    }
    const kernels::Sorted order = sorted(reshaped(keys, {count}), wanted);
    const Array starts = startsOfRuns(order.values);
    const int64_t last = starts.count() - 1;
    const Array places = positionsOf(keys.queue(), starts.layout);
    const Array next = gather(starts, withInteger(Operation::Minimum, withInteger(Operation::Add, places, 1), last));
    const Array stops = addStep(
        Operation::Where, int64Type(),
        {withInteger(Operation::Less, places, last), next, scalar(keys.queue(), int64Type(), Number::of(count))});
    KeyedTotals all{storedInOrder(gather(order.values, starts)),
                    addStep(Operation::Subtract, int64Type(), {stops, starts})};
    if (terms != nullptr && terms->ofRows != nullptr) {
        all.counts = storedInOrder(all.counts);
        all.totals = totalsOfRowRuns(terms->values, {order.indexes, starts, all.counts}, *terms->ofRows, terms->kind);
    } else if (terms != nullptr) {
        const Array values = storedInOrder(terms->values);
        const Array inOrder =
            storedInOrder(gather(values, withInteger(Operation::Add, order.indexes, values.layout.offset)));
        all.totals = reduceSpans(inOrder, starts, terms->kind);
    }
    return all;
}

KeyedTotals reducedByKey(const Array& given, const Terms* terms);

// For keys whose indexes would not fit a buffer. Nothing if the halves have as many groups as there are keys.
std::optional<KeyedTotals> reducedByHalves(const Array& keys, const Terms& terms)
{
    const int64_t count = keys.count();
    std::array<std::vector<Operand>, 3> parts;
    for (const auto& [first, end] : {std::pair(int64_t{0}, count / 2), std::pair(count / 2, count)}) {
        const auto halfOf = [&, first = first, end = end](const Array& whole) {
            const Array flat = reshaped(whole, {count});
            return flat.viewed(narrowed(flat.layout, 0, first, end - first));
        };
        const Terms ofHalf{halfOf(terms.values), terms.kind};
        const KeyedTotals half = reducedByKey(halfOf(keys), &ofHalf);
        parts[0].push_back({half.keys});
        parts[1].push_back({half.counts});
        parts[2].push_back({half.totals});
    }
    const Array both = joined(keys.queue(), parts[0], 0, false);
    if (both.count() == count) {
        return std::nullopt;
    }
    const Terms counts{joined(keys.queue(), parts[1], 0, false), ReductionKind::Sum};
    const Terms totals{joined(keys.queue(), parts[2], 0, false), terms.kind};
    KeyedTotals all = reducedByKey(both, &totals);
    all.counts = reducedByKey(both, &counts).totals;
    return all;
}

KeyedTotals reducedByKey(const Array& given, const Terms* terms)
{
    const cl::QueuePtr& queue = given.queue();
    if (given.count() == 0) {
        return {allocate(queue, given.dtype(), {0}), allocate(queue, int64Type(), {0}),
                terms != nullptr ? allocate(queue, terms->values.dtype(), {0}) : Array()};
    }
    const Array keys = storedInOrder(given);
    const std::optional<Extremes> ends = keys.dtype().isFloating() ? std::nullopt : std::optional(extremesOf(keys));
    if (terms != nullptr && terms->ofRows != nullptr) {
        return reducedBySorting(keys, ends, terms);
    }
    const cl::Device& device = *queue->device();
    const auto reduction = terms != nullptr ? std::optional(terms->reduction()) : std::nullopt;
    if (ends && ends->span() < static_cast<uint64_t>(kernels::maxBinsOn(device, keys.count(), reduction))) {
        return reducedInBins(keys, *ends, terms);
    }
    const bool isTooLong = terms != nullptr && keys.count() * sizeof(int64_t) > device.maxBufferBytes;
    std::optional<KeyedTotals> byHalves = isTooLong ? reducedByHalves(keys, *terms) : std::nullopt;
    return byHalves ? std::move(*byHalves) : reducedBySorting(keys, ends, terms);
}

} // namespace

void requireShapeOf(const Array& source, const Array& other, const char* parameter)
{
    if (other.shape() != source.shape()) {
        cl::refuse(parameter,
                   {"must have the array's shape, ", textOf(source.shape()), ", but has ", textOf(other.shape())});
    }
}

Groups unique(const Array& keys)
{
    const KeyedTotals all = reducedByKey(keys, nullptr);
    return {all.keys, all.counts};
}

Array inverseOf(const Array& keys, const Array& distinct)
{
    if (keys.count() == 0) {
        return allocate(keys.queue(), int64Type(), keys.shape());
    }
    const std::optional<IntRange> range = narrowRangeOf(keys);
    return range ? gather(countLess(distinct, range->everyInt), range->placeOfEach) : countLess(distinct, keys);
}

KeyedTotals totalsByKey(const Array& keys, const Array& values, const cl::DType& dtype, ReductionKind kind)
{
    const bool hasRows = values.shape() != keys.shape();
    if (hasRows && values.count() == 0) {
        const Groups groups = unique(keys);
        return {groups.keys, groups.values, allocate(keys.queue(), dtype, {groups.keys.count(), values.shape()[1]})};
    }
    if (const Array rows =
            hasRows && host::isSmall(*keys.queue(), values.count()) ? storedInOrder(cast(values, dtype)) : Array();
        rows.node && host::canCompute(rows)) {
        const Groups groups = unique(keys);
        const int64_t count = groups.keys.count();
        return {groups.keys, groups.values,
                storedIn(keys.queue(), dtype, {count, rows.shape()[1]},
                         host::reduceRowsByKey(storedInOrder(inverseOf(keys, groups.keys)), rows, count, kind))};
    }
    const Terms terms = hasRows ? Terms{values, kind, &dtype} : Terms{cast(values, dtype), kind};
    return reducedByKey(keys, &terms);
}

std::optional<IntRange> narrowRangeOf(const Array& keys)
{
    if (keys.dtype().isFloating() || keys.count() == 0) {
        return std::nullopt;
    }
    const Extremes ends = extremesOf(keys);
    if (ends.span() >= static_cast<uint64_t>(keys.count())) {
        return std::nullopt;
    }
    const auto last = static_cast<int64_t>(ends.span());
    const Array every =
        withInteger(Operation::Add, positionsOf(keys.queue(), Layout::of({last + 1})), ends.least.integer);
    // Keys in exposed memory may have changed since, and must still lead to no place outside.
    return IntRange{cast(every, keys.dtype()), distancesAbove(keys, ends.least.integer, last)};
}

} // namespace rindow::array
