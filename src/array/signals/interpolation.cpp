#include "array/signals/interpolation.hpp"

#include "array/operations/complex.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/ordering.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/views.hpp"

namespace rindow::signals {
namespace {

using array::Array;
using array::Operation;

// Returns each element's follower, and the last element for itself.
Array followersOf(const Array& stored)
{
    const Array next = withInteger(Operation::Add, positionsOf(stored.queue(), stored.layout), 1);
    return gather(stored, withInteger(Operation::Minimum, next, stored.layout.offset + stored.count() - 1));
}

void requireAscending(const Array& points)
{
    const Array inOrder = addStep(Operation::LessEqual, array::boolType(), {points, followersOf(points)});
    if (valuesOf(reduce(array::Statistic::All, inOrder, std::nullopt, false))[0].integer == 0) {
        cl::refuse("xp", {"must be in ascending order and hold no NaN; argsort() gives the order for it and $fp"});
    }
}

// Where each x lies among the points.
class Intervals {
public:
    Intervals(const Array& x, const Array& points) : x_(x), points_(points)
    {
        // Of equal points the last counts, so the search is for those that are greater.
        const Array greater =
            searchSorted(unary(Operation::Negate, flipped(points, std::nullopt)), {unary(Operation::Negate, x)});
        const int64_t last = points.count() - 1;
        const Array below = withInteger(Operation::Add, unary(Operation::Negate, reshaped(greater, x.shape())), last);
        low_ = withInteger(Operation::Maximum, below, 0);
        high_ = withInteger(Operation::Minimum, withInteger(Operation::Add, low_, 1), last);
    }

    Array valuesAt(const Array& given, std::optional<double> left, std::optional<double> right) const
    {
        const Array values = storedInOrder(given);
        const cl::DType& dtype = values.dtype();
        const auto at = [](const Array& stored, const Array& index) {
            return gather(stored, withInteger(Operation::Add, index, stored.layout.offset));
        };
        const auto step = [&dtype](Operation operation, const Array& one, const Array& other) {
            return addStep(operation,
                           infoOf(operation).rule == array::DTypeRule::Comparison ? array::boolType() : dtype,
                           {one, other});
        };
        const auto pick = [&dtype](const Array& mask, const Array& then, const Array& otherwise) {
            return addStep(Operation::Where, dtype, {mask, then, otherwise});
        };
        const Array x0 = at(points_, low_);
        const Array x1 = at(points_, high_);
        const Array y0 = at(values, low_);
        const Array y1 = at(values, high_);
        const Array slope =
            step(Operation::Divide, step(Operation::Subtract, y1, y0), step(Operation::Subtract, x1, x0));
        const auto from = [&](const Array& point, const Array& value) {
            return step(Operation::Add, step(Operation::Multiply, slope, step(Operation::Subtract, x_, point)), value);
        };
        // Beside an infinite value, one of these three is a number.
        Array result = from(x0, y0);
        result = pick(unary(Operation::IsNan, result), from(x1, y1), result);
        result = pick(addStep(Operation::And, array::boolType(),
                              {unary(Operation::IsNan, result), step(Operation::Equal, y0, y1)}),
                      y0, result);
        const auto end = [&](std::optional<double> number) {
            return number ? scalar(x_.queue(), dtype, array::Number::of(*number)) : y0;
        };
        result = pick(step(Operation::Greater, x_, x1), end(right), result);
        result = pick(step(Operation::Less, x_, x0), end(left), pick(step(Operation::Equal, x_, x0), y0, result));
        return pick(unary(Operation::IsNan, x_), x_, result);
    }

private:
    const Array& x_;
    const Array& points_;
    Array low_;
    Array high_;
};

} // namespace

Array interpolate(const cl::QueuePtr& queue, const array::Operand& x, const array::Operand& points,
                  const array::Operand& values, std::optional<double> left, std::optional<double> right)
{
    array::requireReal(x.dtype(), "x");
    array::requireReal(points.dtype(), "xp");
    if (points.shape().size() != 1 || points.shape()[0] == 0) {
        cl::refuse("xp", {"must have one axis and not be empty, but has the shape ", textOf(points.shape())});
    }
    if (values.shape() != points.shape()) {
        cl::refuse("fp",
                   {"must have the shape of $xp, ", textOf(points.shape()), ", but has ", textOf(values.shape())});
    }
    const cl::DType& widest = array::widestFloatOn(*queue->device());
    const Array sorted = storedInOrder(cast(points, queue, widest, "xp"));
    requireAscending(sorted);
    Array wanted = cast(x, queue, widest, "x");
    wanted = x.shape().empty() ? copyAs(reshaped(wanted, {1}), widest) : wanted;
    const Intervals intervals(wanted, sorted);
    if (!values.dtype().isComplex()) {
        return reshaped(intervals.valuesAt(cast(values, queue, widest, "fp"), left, right), x.shape());
    }
    const auto partOfEnd = [](std::optional<double> end, int64_t which) { return end && which != 0 ? 0.0 : end; };
    const Array numbers = array::byParts([&](int64_t which) {
        return intervals.valuesAt(cast(partOf(values.array, which), widest), partOfEnd(left, which),
                                  partOfEnd(right, which));
    });
    return reshaped(numbers, x.shape());
}

} // namespace rindow::signals
