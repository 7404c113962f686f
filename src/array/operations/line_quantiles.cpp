#include "array/operations/line_quantiles.hpp"

#include "array/graph/complex.hpp"
#include "array/host/placement.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/gaps.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/quantiles.hpp"
#include "array/operations/selection.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/views.hpp"

#include <cmath>
#include <cstring>

namespace rindow::array {
namespace {

constexpr int64_t minSelectedLength = 128;
// A CPU device sorts shorter lines on all its cores.
constexpr int64_t minSelectedOnDevice = 1 << 18;

// A place between two ranks: the lower one as int64, and the share of the way to the next.
struct Place {
    Array rank;
    Array fraction;
};

// The shares get the first axes, and `last` is the greatest rank.
Place placeOf(const HostArray& shares, const Array& last, size_t trailingAxes)
{
    const cl::QueuePtr& queue = last.queue();
    const cl::DType& floats = widestFloatOn(*queue->device());
    const auto spread = [&](const HostArray& values) {
        Array all = upload(queue, values);
        for (size_t added = 0; !values.shape.empty() && added < trailingAxes; ++added) {
            all.layout = all.layout.withStillAxes(all.shape().size(), all.shape().size(), {1});
        }
        return all;
    };
    if (queue->device()->hasDouble) {
        const Array place = addStep(Operation::Multiply, floats,
                                    {spread(shares.as(floats, "q", cl::Conversion::Exact)), cast(last, floats)});
        const Array whole = addStep(Operation::Floor, floats, {place});
        return {cast(whole, int64Type()), addStep(Operation::Subtract, floats, {place, whole})};
    }
    // A float32 would miss the rank in a long run, so the shares are in fixed point, with all the bits that are left.
    const Array ranks = copyAs(last, int64Type());
    const int bits = 62 - std::ilogb(static_cast<double>(extremesOf(ranks).greatest.integer) + 1);
    HostArray fixed{&int64Type(), shares.shape, std::string(shares.count() * sizeof(int64_t), '\0')};
    for (size_t at = 0; at < shares.count(); ++at) {
        cl::storeFloat(&fixed.bytes[at * sizeof(int64_t)], int64Type(), std::ldexp(shares[at].asFloat(), bits),
                       cl::Conversion::Cast);
    }
    const Array place = addStep(Operation::Multiply, int64Type(), {spread(fixed), ranks});
    const Array rest = cast(withInteger(Operation::And, place, (int64_t{1} << bits) - 1), floats);
    return {withInteger(Operation::ShiftRight, place, bits),
            withNumber(Operation::Multiply, rest, Number::of(std::ldexp(1.0, -bits)))};
}

// It measures from the nearer end, and gives an infinity where one end is that.
Array between(const Array& low, const Array& high, const Array& fraction)
{
    const cl::DType& dtype = fraction.dtype();
    const auto of = [&dtype](Operation operation, const Array& left, const Array& right) {
        return addStep(operation, dtype, {left, right});
    };
    const auto choose = [&dtype](const Array& mask, const Array& then, const Array& otherwise) {
        return addStep(Operation::Where, dtype, {mask, then, otherwise});
    };
    const Array rest = of(Operation::Subtract, scalar(low.queue(), dtype, Number::of(1.0)), fraction);
    const Array gap = of(Operation::Subtract, high, low);
    const Array near = choose(withNumber(Operation::Less, fraction, Number::of(0.5)),
                              of(Operation::Add, low, of(Operation::Multiply, gap, fraction)),
                              of(Operation::Subtract, high, of(Operation::Multiply, gap, rest)));
    const Array far = of(Operation::Add, of(Operation::Multiply, low, rest), of(Operation::Multiply, high, fraction));
    return choose(addStep(Operation::IsFinite, boolType(), {gap}), near,
                  choose(addStep(Operation::Equal, boolType(), {low, high}), low, far));
}

// Returns [lines, length], with the axes that are not reduced in their order.
Array linesOf(const Array& source, const Axes& axes, int64_t lines)
{
    Axes ends;
    while (ends.size() < axes.size()) {
        ends.add(static_cast<int64_t>(source.shape().size() - axes.size() + ends.size()));
    }
    Axes ascending = axes;
    std::sort(&ascending[0], &ascending[0] + axes.size());
    return reshaped(withAxesMoved(source, ascending, ends), {lines, source.count() / lines});
}

} // namespace

bool isWorthSelecting(int64_t length)
{
    return sizeClassOf(length) >= minSelectedLength;
}

Array selectedInRuns(const Array& runs, const std::vector<int64_t>& ends, const HostArray& shares, bool skipsNan)
{
    const cl::DType& dtype = typeOfMean(runs.dtype(), *runs.queue()->device());
    const Shape shape{countOf(shares.shape), static_cast<int64_t>(ends.size())};
    HostArray all{&dtype, shape, std::string(static_cast<size_t>(countOf(shape)) * dtype.size, '\0')};
    for (size_t at = 0; at < ends.size(); ++at) {
        const int64_t start = at != 0 ? ends[at - 1] : 0;
        const Array run = runs.viewed(narrowed(runs.layout, 0, start, ends[at] - start));
        const HostArray found = quantiles(skipsNan ? filter(run, presenceOf(run)) : run, shares);
        for (size_t share = 0; share < found.count(); ++share) {
            std::memcpy(&all.bytes[(share * ends.size() + at) * dtype.size], &found.bytes[share * dtype.size],
                        dtype.size);
        }
    }
    return upload(runs.queue(), all);
}

Array quantilesOfRuns(const Array& runs, const Array& starts, const Array& counts, const HostArray& shares)
{
    const cl::Device& device = *runs.queue()->device();
    const cl::DType& floats = widestFloatOn(device);
    const Array last = withInteger(Operation::Maximum, withInteger(Operation::Subtract, counts, 1), 0);
    const Place place = placeOf(shares, last, std::max(starts.shape().size(), counts.shape().size()));
    const auto elementAt = [&](const Array& rank) {
        return cast(gather(runs, addStep(Operation::Add, int64Type(), {starts, rank})), floats);
    };
    const Array isPast = cast(withNumber(Operation::Greater, place.fraction, Number::of(0.0)), int64Type());
    Array found = between(elementAt(place.rank), elementAt(addStep(Operation::Add, int64Type(), {place.rank, isPast})),
                          place.fraction);
    if (runs.dtype().isFloating()) {
        const Array greatest = elementAt(last);
        found = addStep(Operation::Where, floats, {presenceOf(greatest), found, greatest});
    }
    return cast(found, typeOfMean(runs.dtype(), device));
}

Array quantilesAlong(const Array& source, const HostArray& shares, const Reducing& how)
{
    requireReal(source.dtype(), "array");
    checkShares(shares, "q");
    const cl::QueuePtr& queue = source.queue();
    const Shape kept = shapeAfter(source.shape(), how);
    const Shape shape = kept.replaced(0, 0, shares.shape);
    checkShape(shape, "q");
    const int64_t lines = countOf(kept);
    const bool skipsNan = how.skipsNan && source.dtype().isFloating();
    if (lines == 1) {
        return reshaped(selectedInRuns(reshaped(source, {source.count()}), {source.count()}, shares, skipsNan), shape);
    }
    if (source.count() == 0 || countOf(shape) == 0) {
        return full(queue, shape, Number::of(double{NAN}), &typeOfMean(source.dtype(), *queue->device()));
    }
    const Array unsorted = linesOf(source, distinctAxes(source.shape().size(), *how.axes, "axis"), lines);
    const int64_t length = unsorted.shape()[1];
    if (host::isSmall(*queue, source.count())
            ? isWorthSelecting(length)
            : queue->device()->isCpu() && sizeClassOf(length) >= minSelectedOnDevice) {
        std::vector<int64_t> ends(lines);
        std::generate(ends.begin(), ends.end(), [end = int64_t{0}, length]() mutable { return end += length; });
        return reshaped(selectedInRuns(reshaped(storedInOrder(unsorted), {source.count()}), ends, shares, skipsNan),
                        shape);
    }
    const Array rows = sorted(unsorted, {false, true, false}).values;
    const Array counts =
        skipsNan ? reduce(Statistic::Sum, presenceOf(rows), 1, false) : scalar(queue, int64Type(), Number::of(length));
    HostArray flat = shares;
    flat.shape = shares.shape.empty() ? Shape() : Shape{countOf(shares.shape)};
    return reshaped(quantilesOfRuns(rows, positionsOf(queue, {{lines}, {length}}), counts, flat), shape);
}

} // namespace rindow::array
