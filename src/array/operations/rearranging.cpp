#include "array/operations/rearranging.hpp"

#include "array/host/placement.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/patchwork.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/running.hpp"

namespace rindow::array {
namespace {

// Reads the source at indexes that are computed for some axes, each from the result's own index along that axis.
class Remapping {
public:
    Remapping(const Array& source, const Shape& shape)
        : source_(source), shape_(shape), kept_{shape, source.layout.strides, source.layout.offset},
          isByLine_(countOf(shape) != 0 && host::isSmall(*source.queue(), countOf(shape)) && squeezed(shape).size() > 1)
    {
    }

    // A kernel computes what a row shares only once. The host would not, so there it is computed for one line.
    Array indexes(size_t axis) const
    {
        Shape shape = shape_;
        for (size_t other = 0; isByLine_ && other < shape.size(); ++other) {
            shape[other] = other == axis ? shape[other] : 1;
        }
        return indexesAlong(source_.queue(), shape, axis);
    }

    // Call it with what is computed from those.
    Array shared(const Array& line) const { return isByLine_ ? storedInOrder(line) : line; }

    void readAt(size_t axis, const Array& indexes)
    {
        const int64_t stride = std::exchange(kept_.strides[axis], 0);
        moves_.push_back(shared(stride != 1 ? withInteger(Operation::Multiply, indexes, stride) : indexes));
    }

    Array result() const
    {
        if (countOf(shape_) == 0) {
            return allocate(source_.queue(), source_.dtype(), shape_);
        }
        if (moves_.empty()) {
            return copyAs(source_.viewed(kept_), source_.dtype());
        }
        Array positions =
            kept_.offset != 0 || kept_.distinctCount() != 1 ? positionsOf(source_.queue(), kept_) : Array();
        for (const Array& move : moves_) {
            positions = positions.node ? addStep(Operation::Add, int64Type(), {positions, move}) : move;
        }
        return addStep(source_.dtype(), shape_, {Operation::Gather, {positions, source_}});
    }

private:
    const Array& source_;
    Shape shape_;
    Layout kept_;
    bool isByLine_;
    std::vector<Array> moves_;
};

// Returns each of the indexes, which are below `end`, less `shift` and modulo `period`.
Array wrappedAround(const Array& indexes, int64_t end, int64_t shift, int64_t period)
{
    const int64_t ahead = (period - shift % period) % period;
    const Array moved = ahead != 0 ? withInteger(Operation::Add, indexes, ahead) : indexes;
    if (end + ahead <= 2 * period) {
        return addStep(
            Operation::Where, int64Type(),
            {withInteger(Operation::Less, moved, period), moved, withInteger(Operation::Subtract, moved, period)});
    }
    const Array whole = withInteger(Operation::Multiply, quotientOfIndexes(moved, end + ahead, period), period);
    return addStep(Operation::Subtract, int64Type(), {moved, whole});
}

// Returns a length times a count that the user has given.
int64_t timesCount(int64_t length, int64_t count)
{
    if (count < 0) {
        cl::refuse("counts", {"must not be negative, but has ", count});
    }
    if (count > maxElements / std::max<int64_t>(length, 1)) {
        cl::refuse("counts", {"must make at most 2^40 elements, but has ", count, " for a length of ", length});
    }
    return length * count;
}

// Returns the index within `length` that stands for each of an axis that is padded to `end`.
Array paddedIndexes(const Array& indexes, int64_t end, int64_t before, int64_t length, PadMode mode)
{
    if (mode == PadMode::Constant || mode == PadMode::Edge || length == 1) {
        const Array moved = withInteger(Operation::Subtract, indexes, before);
        return withInteger(Operation::Minimum, withInteger(Operation::Maximum, moved, 0), length - 1);
    }
    if (mode == PadMode::Wrap) {
        return wrappedAround(indexes, end, before, length);
    }
    const int64_t period = 2 * (mode == PadMode::Reflect ? length - 1 : length);
    const Array forth = wrappedAround(indexes, end, before, period);
    const Array turn = scalar(indexes.queue(), int64Type(), Number::of(mode == PadMode::Reflect ? period : period - 1));
    return addStep(Operation::Minimum, int64Type(), {forth, addStep(Operation::Subtract, int64Type(), {turn, forth})});
}

// The same as runs. It gives up once there are too many.
Runs paddedRuns(int64_t end, int64_t before, int64_t length, PadMode mode)
{
    if (mode == PadMode::Constant || mode == PadMode::Edge || length == 1) {
        const bool fills = mode == PadMode::Constant;
        return {{before, 0, 0, fills}, {length, 0, 1, false}, {end - before - length, length - 1, 0, fills}};
    }
    const int64_t period = mode == PadMode::Wrap ? length : 2 * (mode == PadMode::Reflect ? length - 1 : length);
    const int64_t turn = mode == PadMode::Reflect ? period : period - 1;
    Runs runs;
    for (int64_t index = 0; index < end && runs.size() <= maxPatches; index += runs[runs.size() - 1].length) {
        const int64_t phase = ((index - before) % period + period) % period;
        runs.add(phase < length ? Run{std::min(length - phase, end - index), phase, 1, false}
                                : Run{std::min(period - phase, end - index), turn - phase, -1, false});
    }
    return runs;
}

// Returns what is added before each axis, and the shape that results.
std::pair<Axes, Shape> paddingOf(const Shape& source, const HostArray& widths)
{
    const Shape pairs{static_cast<int64_t>(source.size()), 2};
    const Layout layout = Layout::of(widths.shape);
    const auto suits = [&](size_t fromEnd) {
        const int64_t length = fromEnd <= layout.shape.size() ? layout.shape[layout.shape.size() - fromEnd] : 1;
        return length == 1 || length == pairs[2 - fromEnd];
    };
    if (widths.dtype != &int64Type() || layout.shape.size() > 2 || !suits(1) || !suits(2)) {
        cl::refuse("widths", {"must be an int, a pair [before, after] of ints, or such a pair for each of the ",
                              source.size(), " axes"});
    }
    const Axes strides = layout.broadcastTo(pairs).strides;
    std::pair<Axes, Shape> padding{source, source};
    for (size_t axis = 0; axis < source.size(); ++axis) {
        for (const int64_t side : {1, 0}) {
            const int64_t width = widths[axis * strides[0] + side * strides[1]].integer;
            if (width < 0 || width > maxElements) {
                cl::refuse("widths", {"must be from 0 to 2^40, but has ", width});
            }
            padding.first[axis] = width;
            padding.second[axis] += width;
        }
    }
    checkShape(padding.second, "widths");
    return padding;
}

} // namespace

Array indexesAlong(const cl::QueuePtr& queue, const Shape& shape, size_t axis)
{
    Layout layout = Layout().broadcastTo(shape);
    layout.strides[axis] = 1;
    return positionsOf(queue, layout);
}

Array quotientOfIndexes(const Array& indexes, int64_t end, int64_t divisor)
{
    constexpr int64_t indexBits = 31;
    if (std::max(end, divisor) > int64_t{1} << indexBits) {
        return withInteger(Operation::Quotient, indexes, divisor);
    }
    // The reciprocal is rounded up, by too little to reach the next whole number.
    const int64_t shift = indexBits + kernels::bitsFor(divisor - 1);
    const Array scaled = withInteger(Operation::Multiply, indexes, kernels::divideUp(int64_t{1} << shift, divisor));
    return withInteger(Operation::ShiftRight, scaled, shift);
}

// The first of each run is marked, and a scan carries it on.
Array indexesOfRuns(const Array& counts)
{
    const cl::QueuePtr& queue = counts.queue();
    const Extremes range = extremesOf(counts);
    timesCount(0, range.least.integer);
    timesCount(0, range.greatest.integer);
    if (range.greatest.integer > INT64_MAX / counts.count()) {
        cl::refuse("counts", {"must make at most 2^40 elements"});
    }
    const Array ends = runningSum(counts, 0);
    const int64_t total = valuesOf(ends.viewed({{}, {}, counts.count() - 1}))[0].integer;
    checkShape({total}, "counts");
    const cl::DType& dtype = cl::dtypeOf(counts.count() > INT32_MAX ? cl::DTypeCode::Int64 : cl::DTypeCode::Int32);
    if (total == 0) {
        return allocate(queue, int64Type(), {0});
    }
    const Array marks = storedInOrder(full(queue, {total}, Number::of(int64_t{0}), &dtype));
    const Array starts = addStep(Operation::Subtract, int64Type(), {ends, counts});
    const Array own = cast(indexesAlong(queue, counts.shape(), 0), dtype);
    perform(addStep(dtype, counts.shape(),
                    {Operation::Scatter, {starts, own, withInteger(Operation::Greater, counts, 0), marks}}));
    return cast(scan(marks, {0, 1}, {ReductionKind::Max, &dtype}), int64Type());
}

Array rolled(const Array& source, const Axes& shifts, const std::optional<Axes>& axes)
{
    if (!axes) {
        return reshaped(rolled(reshaped(source, {source.count()}), shifts, Axes{0}), source.shape());
    }
    if (shifts.size() != axes->size() && shifts.size() != 1 && axes->size() != 1) {
        cl::refuse("shift",
                   {"must be one int, or one for each of the ", axes->size(), " axes, but is ", textOf(shifts)});
    }
    const Shape& shape = source.shape();
    Axes totals = Layout().broadcastTo(shape).strides;
    for (size_t at = 0; at < (shifts.size() != 1 ? shifts : *axes).size(); ++at) {
        const size_t axis = axisAmong(shape.size(), (*axes)[axes->size() != 1 ? at : 0], "axis");
        const int64_t length = std::max<int64_t>(shape[axis], 1);
        totals[axis] = (totals[axis] + shifts[shifts.size() != 1 ? at : 0] % length + length) % length;
    }
    const auto runsAlong = [&](size_t axis) {
        return paddedRuns(shape[axis], totals[axis], shape[axis], PadMode::Wrap);
    };
    if (std::optional<Array> copy = copiedInRuns(source, shape, runsAlong)) {
        return std::move(*copy);
    }
    Remapping remapping(source, shape);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (totals[axis] != 0) {
            remapping.readAt(axis, wrappedAround(remapping.indexes(axis), shape[axis], totals[axis], shape[axis]));
        }
    }
    return remapping.result();
}

Array repeated(const Array& source, const Operand& counts, std::optional<int64_t> axis)
{
    if (!axis) {
        return repeated(reshaped(source, {source.count()}), counts, 0);
    }
    Shape shape = source.shape();
    const size_t along = axisAmong(shape.size(), *axis, "axis");
    const int64_t given = countOf(counts.shape());
    if (counts.dtype().isFloating() && given != 0) {
        cl::refuse("counts", {"must hold ints, but holds ", counts.dtype().name});
    }
    if (counts.shape().size() > 1 || (given != 1 && given != shape[along])) {
        cl::refuse("counts", {"must be one int, or one for each of the ", shape[along], " elements, but has the shape ",
                              textOf(counts.shape())});
    }
    const Array numbers = cast(counts, source.queue(), int64Type(), "counts");
    // Counts in exposed memory could change between two passes.
    const Array runs = given > 1 ? indexesOfRuns(storedInOrder(copyAs(numbers, int64Type()))) : Array();
    const int64_t count = given == 1 ? (counts.isOfPhp() ? counts.values : valuesOf(numbers))[0].integer : 0;
    shape[along] = runs.node ? runs.count() : timesCount(shape[along], count);
    checkShape(shape, "counts");
    if (std::optional<Array> copy = runs.node ? std::nullopt : copiedRepeatedly(source, shape, Repeats::Elements)) {
        return std::move(*copy);
    }
    Remapping remapping(source, shape);
    if (runs.node) {
        remapping.readAt(along, runs.viewed(runs.layout.withStillAxes(1, 1, shape.part(along + 1, shape.size()))));
    } else if (count > 1) {
        remapping.readAt(along, quotientOfIndexes(remapping.indexes(along), shape[along], count));
    }
    return remapping.result();
}

Array tiled(const Array& source, const Axes& counts)
{
    Layout layout = source.layout;
    while (layout.shape.size() < counts.size()) {
        layout = layout.withStillAxes(0, 0, {1});
    }
    Shape shape = layout.shape;
    for (size_t at = 0, axis = shape.size() - counts.size(); at < counts.size(); ++at, ++axis) {
        shape[axis] = timesCount(shape[axis], counts[at]);
        layout.strides[axis] *= layout.shape[axis] != 1 ? 1 : 0;
    }
    checkShape(shape, "counts");
    const Array tile = source.viewed(layout);
    if (std::optional<Array> copy = copiedRepeatedly(tile, shape, Repeats::Axes)) {
        return std::move(*copy);
    }
    Remapping remapping(tile, shape);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (const int64_t length = layout.shape[axis]; length > 1 && shape[axis] > length) {
            remapping.readAt(axis, wrappedAround(remapping.indexes(axis), shape[axis], 0, length));
        }
    }
    return remapping.result();
}

Array padded(const Array& source, const HostArray& widths, PadMode mode, const Operand& value)
{
    const auto [before, shape] = paddingOf(source.shape(), widths);
    const Array filling = cast(value, source.queue(), source.dtype(), "value", cl::Conversion::Element);
    if (source.count() == 0 && mode == PadMode::Constant) {
        return addStep(source.dtype(), shape, {Operation::Cast, {filling}});
    }
    const auto runsAlong = [&, &before = before, &shape = shape](size_t axis) {
        return paddedRuns(shape[axis], before[axis], source.shape()[axis], mode);
    };
    if (std::optional<Array> copy = copiedInRuns(source, shape, runsAlong, &filling)) {
        return std::move(*copy);
    }
    Remapping remapping(source, shape);
    Array isInside;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        const int64_t length = source.shape()[axis];
        if (shape[axis] == length) {
            continue;
        }
        if (length == 0) {
            cl::refuse("mode", {"must be 'constant' to pad axis ", axis, ", which is empty"});
        }
        const Array own = remapping.indexes(axis);
        const Array read = paddedIndexes(own, shape[axis], before[axis], length, mode);
        remapping.readAt(axis, read);
        if (mode == PadMode::Constant) {
            const Array isSame = remapping.shared(
                addStep(Operation::Equal, boolType(), {withInteger(Operation::Add, read, before[axis]), own}));
            isInside = isInside.node ? addStep(Operation::And, boolType(), {isInside, isSame}) : isSame;
        }
    }
    return isInside.node ? addStep(Operation::Where, source.dtype(), {isInside, remapping.result(), filling})
                         : remapping.result();
}

} // namespace rindow::array
