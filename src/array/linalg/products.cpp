// The methods that are only products, and so need no LAPACK.

#include "array/linalg/linalg.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/views.hpp"

namespace rindow::linalg {
namespace {

Shape lengthsOf(const Array& source, const array::Axes& axes)
{
    Shape lengths;
    for (const int64_t axis : axes) {
        lengths.add(source.shape()[static_cast<size_t>(axis)]);
    }
    return lengths;
}

Array withVectorsLast(const Array& source, int64_t axis, const char* parameter)
{
    const array::Axes along = array::distinctAxes(source.shape().size(), {axis}, "axis");
    if (lengthsOf(source, along)[0] != 3) {
        cl::refuse(parameter,
                   {"must have 3 elements along axis ", axis, ", but has the shape ", textOf(source.shape())});
    }
    return withAxesLast(source, along);
}

} // namespace

Array matrixPower(const Array& a, int64_t exponent)
{
    squaresOf(a.shape(), "a");
    if (exponent == 0) {
        return identities(a.queue(), a.dtype(), a.shape());
    }
    Array square = exponent < 0 ? inverse(a) : a;
    std::optional<Array> power;
    for (uint64_t rest = exponent < 0 ? 0 - static_cast<uint64_t>(exponent) : exponent; rest != 0; rest /= 2) {
        if (rest % 2 == 1) {
            power = power ? product(*power, square) : square;
        }
        square = rest > 1 ? product(square, square) : square;
    }
    return exponent == 1 ? inOrder(a) : *power; // NOLINT(bugprone-unchecked-optional-access): some bit is set
}

Array cross(const Array& a, const Array& b, int64_t axis)
{
    const Array left = withVectorsLast(a, axis, "a");
    const Array right = withVectorsLast(b, axis, "b");
    if (&a.dtype() == &array::boolType()) {
        cl::refuse("a", {"must not hold bools, which cannot be subtracted"});
    }
    const auto term = [&](int64_t ofLeft, int64_t ofRight) {
        const auto component = [](const Array& vectors, int64_t index) {
            return vectors.viewed(narrowed(vectors.layout, vectors.shape().size() - 1, index % 3, 1));
        };
        return combined(Operation::Multiply, component(left, ofLeft), component(right, ofRight));
    };
    const size_t axes = broadcast(left.shape(), right.shape(), "b").size();
    const size_t place = array::axisAmong(axes, axis, "axis");
    std::vector<Operand> components;
    for (int64_t index = 0; index < 3; ++index) {
        const Array component = combined(Operation::Subtract, term(index + 1, index + 2), term(index + 2, index + 1));
        const Shape others = component.shape().part(0, axes - 1);
        components.push_back({reshaped(component, others.replaced(place, place, {1}))});
    }
    return array::joined(a.queue(), components, static_cast<int64_t>(place), false);
}

Array outer(const Array& a, const Array& b)
{
    array::checkShape({a.count(), b.count()}, "b");
    return combined(Operation::Multiply, reshaped(a, {a.count(), 1}), reshaped(b, {1, b.count()}));
}

Array tensordot(const Array& a, const Array& b, const array::Axes& ofA, const array::Axes& ofB)
{
    const array::Axes left = array::distinctAxes(a.shape().size(), ofA, "axes");
    const array::Axes right = array::distinctAxes(b.shape().size(), ofB, "axes");
    const Shape summed = lengthsOf(a, left);
    if (summed != lengthsOf(b, right)) {
        cl::refuse("axes", {"must pair axes of equal lengths, but gives ", textOf(summed), " of $a and ",
                            textOf(lengthsOf(b, right)), " of $b"});
    }
    const Shape rows = lengthsOf(a, otherAxes(a, left));
    const Shape columns = lengthsOf(b, otherAxes(b, right));
    const Shape shape = rows.replaced(rows.size(), rows.size(), columns);
    return reshaped(product(reshaped(withAxesLast(a, left), {countOf(rows), countOf(summed)}),
                            swapped(reshaped(withAxesLast(b, right), {countOf(columns), countOf(summed)}))),
                    shape);
}

} // namespace rindow::linalg
