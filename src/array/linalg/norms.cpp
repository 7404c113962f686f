// The norms of vectors and of matrices.

#include "array/linalg/linalg.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/views.hpp"

#include <cmath>

namespace rindow::linalg {
namespace {

using array::Statistic;

// It keeps the axis. The greatest of no magnitudes is 0.
Array along(Statistic statistic, const Array& magnitudes, int64_t axis)
{
    const bool isEmpty = magnitudes.shape()[static_cast<size_t>(axis)] == 0;
    if (isEmpty && statistic == Statistic::Min) {
        cl::refuse("a", {"must not be empty for that order, since it has no least element"});
    }
    return reduce(isEmpty ? Statistic::Sum : statistic, magnitudes, axis, true);
}

Array alongEach(Statistic statistic, Array magnitudes, const array::Axes& axes)
{
    if (axes.size() == magnitudes.shape().size() && magnitudes.count() != 0) {
        return reduce(statistic, magnitudes, std::nullopt, true);
    }
    for (const int64_t axis : axes) {
        magnitudes = along(statistic, magnitudes, axis);
    }
    return magnitudes;
}

Array vectorNorm(const Array& floats, double order, const array::Axes& axes)
{
    const Array magnitudes = unary(Operation::Abs, floats);
    if (std::isinf(order)) {
        return alongEach(order > 0 ? Statistic::Max : Statistic::Min, magnitudes, axes);
    }
    if (order == 0) {
        return alongEach(Statistic::Sum, combined(Operation::NotEqual, magnitudes, 0), axes);
    }
    if (order == 1 || order == 2) {
        return alongEach(order == 1 ? Statistic::Sum : Statistic::Norm, magnitudes, axes);
    }
    return combined(Operation::Power, alongEach(Statistic::Sum, combined(Operation::Power, magnitudes, order), axes),
                    1 / order);
}

Array ofSingularValues(Statistic statistic, const Array& floats, const array::Axes& axes)
{
    const Array values = svd(withAxesLast(floats, axes), false, false)[0];
    return along(statistic, values, static_cast<int64_t>(values.shape().size()) - 1);
}

Array matrixNorm(const Array& floats, double order, const array::Axes& axes)
{
    const Statistic extreme = order > 0 ? Statistic::Max : Statistic::Min;
    if (std::fabs(order) == 2) {
        return ofSingularValues(extreme, floats, axes);
    }
    if (std::fabs(order) != 1 && !std::isinf(order)) {
        cl::refuse("order", {"must be 1, 2, INF, the negative of one, 'fro' or 'nuc' for matrices, but is ",
                             array::Number::of(order).text()});
    }
    const size_t summed = std::isinf(order) ? 1 : 0;
    return along(extreme, along(Statistic::Sum, unary(Operation::Abs, floats), axes[summed]), axes[1 - summed]);
}

} // namespace

Array norm(const Array& a, std::variant<NamedNorm, double> order, const std::optional<array::Axes>& axes,
           bool keepsAxes, bool isOfVectors)
{
    const array::Axes chosen = axes ? array::distinctAxes(a.shape().size(), *axes, "axis") : otherAxes(a, {});
    const auto* named = std::get_if<NamedNorm>(&order);
    const bool isUsual = named != nullptr && *named == NamedNorm::Usual;
    const bool isOfMatrices = chosen.size() == 2 && !isOfVectors;
    if (chosen.size() > 2 && !isOfVectors && !isUsual) {
        cl::refuse("axis", {"must name one axis for vectors or two for matrices, unless vector: true is given"});
    }
    if (named != nullptr && !isUsual && !isOfMatrices) {
        cl::refuse("order", {"must be a number for vectors"});
    }

    const cl::Device& device = *a.queue()->device();
    const Array floats = cast(a, factoredAs(a.dtype(), device));
    Array norms;
    if (named != nullptr) {
        norms = *named == NamedNorm::Nuclear ? ofSingularValues(Statistic::Sum, floats, chosen)
                                             : vectorNorm(floats, 2, chosen);
    } else {
        norms = (isOfMatrices ? matrixNorm : vectorNorm)(floats, std::get<double>(order), chosen);
    }
    Shape shape;
    for (size_t axis = 0; axis < a.shape().size(); ++axis) {
        const bool isReduced = std::count(chosen.begin(), chosen.end(), static_cast<int64_t>(axis)) != 0;
        if (keepsAxes || !isReduced) {
            shape.add(isReduced ? 1 : a.shape()[axis]);
        }
    }
    return reshaped(cast(norms, realOf(a.dtype().isFloating() ? a.dtype() : floats.dtype())), shape);
}

} // namespace rindow::linalg
