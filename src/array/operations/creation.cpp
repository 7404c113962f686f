#include "array/operations/creation.hpp"

#include "array/operations/complex.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/growth.hpp"
#include "array/operations/promotion.hpp"
#include "array/schedule/execution.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// A join of more is queued at once, since each later step would go through all its parts.
constexpr size_t maxLazyParts = 16;

Array countingTo(const cl::QueuePtr& queue, int64_t count)
{
    return positionsOf(queue, Layout::of({count}));
}

// first + i * step
Array line(const Array& counts, const cl::DType& dtype, Number first, Number step)
{
    const Array moves = addStep(Operation::Multiply, dtype, {cast(counts, dtype), scalar(counts.queue(), dtype, step)});
    return addStep(Operation::Add, dtype, {moves, scalar(counts.queue(), dtype, first)});
}

int64_t lengthOfRange(Number start, Number stop, Number step, bool areInts)
{
    if (step.asFloat() == 0) {
        cl::refuse("step", {"must not be 0"});
    }
    double length = std::ceil((stop.asFloat() - start.asFloat()) / step.asFloat());
    if (areInts) {
        const auto [low, high] =
            step.integer > 0 ? std::pair(start.integer, stop.integer) : std::pair(stop.integer, start.integer);
        const uint64_t stride = step.integer > 0 ? step.integer : 0 - static_cast<uint64_t>(step.integer);
        const uint64_t steps = (static_cast<uint64_t>(high) - static_cast<uint64_t>(low) - 1) / stride;
        length = low < high ? static_cast<double>(steps) + 1 : 0;
    }
    if (std::isnan(length) || length > static_cast<double>(maxElements) || !std::isfinite(step.asFloat())) {
        cl::refuse("stop", {"must be reached in at most 2^40 finite steps"});
    }
    return static_cast<int64_t>(std::max(length, 0.0));
}

// first + i * step in ints, which all lie between two that the dtype holds.
Array wholeLine(const cl::QueuePtr& queue, int64_t count, const cl::DType& dtype, int64_t first, uint64_t step)
{
    return cast(line(countingTo(queue, count), int64Type(), Number::of(first), Number::of(static_cast<int64_t>(step))),
                dtype);
}

Array wholeLinspace(const cl::QueuePtr& queue, double start, double stop, int64_t count, const cl::DType& dtype)
{
    const auto bitsOf = [&](double end, const char* parameter) {
        return static_cast<uint64_t>(
            HostArray::of(Number::of(end)).as(dtype, parameter, cl::Conversion::Exact)[0].integer);
    };
    const uint64_t first = count > 0 ? bitsOf(start, "start") : 0;
    const uint64_t last = count > 1 ? bitsOf(stop, "stop") : first;
    const uint64_t span = start < stop ? last - first : first - last;
    const auto steps = static_cast<uint64_t>(std::max<int64_t>(count - 1, 1));
    if (span % steps != 0) {
        cl::refuse("count", {"must give whole steps for ", dtype.name, ", but divides ", span, " by ", steps,
                             "; leave $dtype out, and use floor() and astype()"});
    }
    return wholeLine(queue, count, dtype, static_cast<int64_t>(first), start < stop ? span / steps : 0 - span / steps);
}

// Joining computes nothing, so an int that the common dtype would round is a lost id.
Array joinable(const Operand& part, const cl::QueuePtr& queue, const cl::DType& dtype, OriginFinder origin)
{
    if (!part.isOfPhp()) {
        return part.dtype().isFloating() ? cast(part.array, dtype) : castExactly(part.array, dtype, origin);
    }
    part.values.requireIntsExactIn(dtype, "arrays");
    return cast(part, queue, dtype, "arrays");
}

Array addJoin(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    if (step.operands.size() <= maxLazyParts) {
        return addStep(dtype, shape, std::move(step));
    }
    if (dtype.isComplex()) {
        return byParts([&](int64_t which) {
            return addJoin(cl::dtypeOf(dtype.component), shape, onParts(step, 0, step.operands.size(), which));
        });
    }
    const cl::QueuePtr queue = step.operands.front().queue();
    Array all = Array::of(std::make_shared<Node>(queue, dtype, shape, std::move(step)));
    schedule::evaluate(*all.node);
    return all;
}

} // namespace

Array full(const cl::QueuePtr& queue, const Shape& shape, Number value, const cl::DType* dtype)
{
    const cl::DType& chosen = dtype != nullptr ? *dtype : defaultFor(value.dtypeInPhp(), *queue->device());
    return addStep(
        chosen, shape,
        {Operation::Cast, {upload(queue, HostArray::of(value).as(chosen, "value", cl::Conversion::Element))}});
}

Array arange(const cl::QueuePtr& queue, Number start, Number stop, Number step, const cl::DType* dtype)
{
    if (dtype != nullptr && dtype->isComplex()) {
        return cast(arange(queue, start, stop, step, &cl::dtypeOf(dtype->component)), *dtype);
    }
    const bool areInts = !start.isFloat() && !stop.isFloat() && !step.isFloat();
    const int64_t length = lengthOfRange(start, stop, step, areInts);
    const cl::DType& chosen = dtype != nullptr ? *dtype : (areInts ? int64Type() : widestFloatOn(*queue->device()));
    if (chosen.kind == cl::NumberKind::Bool) {
        cl::refuse("dtype", {"must be one of numbers, not bool"});
    }
    // As in NumPy, the first two elements are stored, and the others go on by their difference.
    const auto stored = [&](Number number, const char* parameter, int64_t index) {
        return index < length ? HostArray::of(number).as(chosen, parameter, cl::Conversion::Exact)[0]
                              : Number::of(int64_t{0});
    };
    const Number first = stored(start, "start", 0);
    const Number second = stored(areInts ? Number::of(length > 1 ? start.integer + step.integer : 0)
                                         : Number::of(start.asFloat() + step.asFloat()),
                                 "step", 1);
    if (!chosen.isFloating()) {
        const uint64_t moved = static_cast<uint64_t>(length - 1) * static_cast<uint64_t>(step.integer);
        const Number last = areInts ? Number::of(static_cast<int64_t>(static_cast<uint64_t>(start.integer) + moved))
                                    : Number::of(start.asFloat() + static_cast<double>(length - 1) * step.asFloat());
        if (uint64_t element = 0; length > 2 && !storeNumber(&element, chosen, last, cl::Conversion::Exact)) {
            cl::refuse("stop", {"must end the range within ", chosen.name, ", but it reaches ", last.text()});
        }
        return wholeLine(queue, length, chosen, first.integer,
                         static_cast<uint64_t>(second.integer) - static_cast<uint64_t>(first.integer));
    }
    const cl::DType& working = promote(chosen, cl::dtypeOf(cl::DTypeCode::Float32), *queue->device());
    // Where nobody has asked for float32, its rounding of the second element must not add up.
    const double stride =
        dtype != nullptr ? second.asFloat() - first.asFloat() : (start.asFloat() + step.asFloat()) - start.asFloat();
    return cast(line(countingTo(queue, length), working, first, Number::of(length > 1 ? stride : 0)), chosen);
}

Array linspace(const cl::QueuePtr& queue, double start, double stop, int64_t count, const cl::DType* dtype)
{
    checkShape({count}, "count");
    if (dtype != nullptr && !dtype->isFloating() && dtype != &boolType()) {
        return wholeLinspace(queue, start, stop, count, *dtype);
    }
    const cl::DType& working = widestFloatOn(*queue->device());
    const Array counts = countingTo(queue, count);
    const Array isEnd = addStep(Operation::Equal, boolType(),
                                {counts, scalar(queue, int64Type(), Number::of(std::max<int64_t>(count - 1, 1)))});
    const double step = (stop - start) / static_cast<double>(std::max<int64_t>(count - 1, 1));
    const Array evenly = addStep(
        Operation::Where, working,
        {isEnd, scalar(queue, working, Number::of(stop)), line(counts, working, Number::of(start), Number::of(step))});
    return cast(evenly, dtype != nullptr ? *dtype : working);
}

std::vector<Array> meshgrid(const cl::QueuePtr& queue, const std::vector<Operand>& vectors)
{
    if (vectors.size() > maxAxes) {
        cl::refuse("vectors", {"must be at most ", maxAxes, ", but are ", vectors.size()});
    }
    const auto swapped = [&vectors](size_t at) { return at < 2 && vectors.size() > 1 ? 1 - at : at; };
    Shape shape;
    for (size_t axis = 0; axis < vectors.size(); ++axis) {
        shape.add(countOf(vectors[swapped(axis)].shape()));
    }
    checkShape(shape, "vectors");
    std::vector<Array> grids;
    for (const Operand& vector : vectors) {
        const size_t axis = swapped(grids.size());
        const cl::DType& dtype = defaultFor(vector.dtype(), *queue->device());
        const Array line = reshaped(cast(vector, queue, dtype, "vectors"), {shape[axis]});
        const Layout spread = line.layout.withStillAxes(1, 1, shape.part(axis + 1, shape.size())).broadcastTo(shape);
        grids.push_back(copyAs(line.viewed(spread), dtype));
    }
    return grids;
}

Array randomFloats(Operation operation, const cl::QueuePtr& queue, const Shape& shape, int64_t seed,
                   const cl::DType* dtype)
{
    if (dtype != nullptr && dtype->kind != cl::NumberKind::Float) {
        cl::refuse("dtype", {"must be one of floats, but is ", dtype->name});
    }
    return addStep(operation, dtype != nullptr ? *dtype : widestFloatOn(*queue->device()),
                   {scalar(queue, int64Type(), Number::of(seed)), positionsOf(queue, Layout::of(shape))});
}

Array randomIntegers(const cl::QueuePtr& queue, const Shape& shape, int64_t least, int64_t most, int64_t seed,
                     const cl::DType* dtype)
{
    const cl::DType& chosen = dtype != nullptr ? *dtype : int64Type();
    if (chosen.isFloating()) {
        cl::refuse("dtype", {"must be one of ints, but is ", chosen.name});
    }
    if (least > most) {
        cl::refuse("min", {"must be at most $max, ", most, ", but is ", least});
    }
    for (const auto& [bound, parameter] : {std::pair(least, "min"), std::pair(most, "max")}) {
        if (uint64_t element = 0; !cl::storeInteger(&element, chosen, bound, cl::Conversion::Exact)) {
            cl::refuse(parameter, {"must fit ", chosen.name, ", but is ", bound});
        }
    }
    const auto integer = [&queue](int64_t number) { return scalar(queue, int64Type(), Number::of(number)); };
    return addStep(Operation::RandomInteger, chosen,
                   {integer(seed), positionsOf(queue, Layout::of(shape)), integer(least), integer(most)});
}

Array joined(const cl::QueuePtr& queue, const std::vector<Operand>& parts, int64_t axis, bool isNewAxis,
             OriginFinder origin)
{
    const Shape& sample = parts.front().shape();
    const size_t along = axisAmong(sample.size() + (isNewAxis ? 1 : 0), axis, "axis");
    const size_t after = along + (isNewAxis ? 0 : 1);
    Shape shape = sample.replaced(along, after, {0});
    for (const Operand& part : parts) {
        if (part.shape().size() != sample.size() ||
            part.shape().replaced(along, after, {}) != sample.replaced(along, after, {})) {
            cl::refuse("arrays", {"must have one shape", isNewAxis ? "" : join({" but for axis ", along}), ", but has ",
                                  textOf(sample), " and ", textOf(part.shape())});
        }
        shape[along] += isNewAxis ? 1 : part.shape()[along];
        checkShape(shape, "arrays");
    }
    const cl::DType& dtype = commonOfAll(parts, *queue->device());
    if (countOf(shape) == 0) {
        return allocate(queue, dtype, shape);
    }
    Node::Step step{Operation::Join, {}, JoinedAxis{along}};
    for (const Operand& part : parts) {
        if (const Array ready = joinable(part, queue, dtype, origin); ready.count() != 0) {
            step.operands.push_back(isNewAxis ? ready.viewed(ready.layout.withStillAxes(along, along, {1})) : ready);
        }
    }
    std::optional<Array> all = grown(step, shape);
    all = all ? all : addJoin(dtype, shape, std::move(step));
    all->node->isJoined = true;
    return *all;
}

} // namespace rindow::array
