#include "array/linalg/matrices.hpp"

#include "array/linalg/lapack.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/matmul.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/triangles.hpp"

namespace rindow::linalg {

Sizes matricesOf(const Shape& shape, const char* parameter)
{
    if (shape.size() < 2) {
        cl::refuse(parameter, {"must be a matrix or a batch of them, but has the shape ", textOf(shape)});
    }
    return Sizes(shape);
}

Sizes squaresOf(const Shape& shape, const char* parameter)
{
    const Sizes sizes = matricesOf(shape, parameter);
    if (sizes.rows != sizes.columns) {
        cl::refuse(parameter, {"must be square in its last two axes, but has the shape ", textOf(shape)});
    }
    return sizes;
}

Shape commonBatch(const Sizes& a, const Sizes& b)
{
    try {
        return broadcast(a.batch, b.batch, "b");
    } catch (const cl::BadArgument&) {
        cl::refuse("b", {"must have batch axes that broadcast with ", textOf(a.batch), ", but has ", textOf(b.batch)});
    }
}

const cl::DType& realOf(const cl::DType& dtype)
{
    return cl::dtypeOf(dtype.component);
}

const cl::DType& factoredAs(const cl::DType& dtype, const cl::Device& device)
{
    return dtype.isFloating() ? array::typeInKernels(dtype) : array::widestFloatOn(device);
}

Array toFactor(const Array& a)
{
    requireLapack();
    return cast(a, factoredAs(a.dtype(), *a.queue()->device()));
}

System::System(const cl::QueuePtr& queue, const Operand& left, const Operand& right)
    : isVector(right.shape().size() == 1)
{
    const auto asFloats = [](const Operand& side) { return side.isOfPhp() ? side : Operand{toFactor(side.array)}; };
    requireLapack();
    const std::vector<Operand> sides{asFloats(left), asFloats(right)};
    const cl::DType& dtype = factoredAs(commonOfAll(sides, *queue->device()), *queue->device());
    const Sizes ofLeft = matricesOf(left.shape(), "a");
    a = cast(sides[0], queue, dtype, "a");
    b = cast(sides[1], queue, dtype, "b");
    b = isVector ? withAxisAt(b, 1) : b;
    if (Sizes(b.shape()).rows != ofLeft.rows) {
        cl::refuse("b", {"must have ", ofLeft.rows, isVector ? " elements" : " rows", ", for $a of the shape ",
                         textOf(left.shape()), ", but has the shape ", textOf(right.shape())});
    }
    batch = commonBatch(ofLeft, Sizes(b.shape()));
}

Array System::solvedBy(FunctionRef<Array(const Array&, const Array&, const Shape&)> solve) const
{
    const Sizes left(a.shape());
    const Sizes right(forBatch(b, batch).shape());
    const Shape shape = right.with(isVector ? Shape{left.columns} : Shape{left.columns, right.columns});
    checkShape(shape, "b");
    if (countOf(shape) == 0 || left.rows == 0) {
        return filled(a.queue(), a.dtype(), shape, 0);
    }
    if (left.matrices() > 1 || right.matrices() == 1) {
        return reshaped(solve(a, b, batch), shape);
    }
    const auto withFirstSwapped = [](const Array& three) { return three.viewed(three.layout.transposed({1, 0, 2})); };
    const Array beside = withFirstSwapped(reshaped(b, {right.matrices(), right.rows, right.columns}));
    const Array x =
        solve(reshaped(a, {left.rows, left.columns}), reshaped(beside, {right.rows, b.count() / right.rows}), {});
    return reshaped(inOrder(withFirstSwapped(reshaped(x, {left.columns, right.matrices(), right.columns}))), shape);
}

int64_t positionOf(int64_t index, const Layout& layout)
{
    int64_t position = layout.offset;
    for (size_t axis = layout.shape.size(); axis-- > 0 && index != 0; index /= layout.shape[axis]) {
        position += index % layout.shape[axis] * layout.strides[axis];
    }
    return position;
}

array::Axes otherAxes(const Array& source, const array::Axes& axes)
{
    array::Axes others;
    for (int64_t axis = 0; axis < static_cast<int64_t>(source.shape().size()); ++axis) {
        if (std::count(axes.begin(), axes.end(), axis) == 0) {
            others.add(axis);
        }
    }
    return others;
}

Array withAxesLast(const Array& source, const array::Axes& axes)
{
    const array::Axes others = otherAxes(source, axes);
    return source.viewed(source.layout.transposed(others.replaced(others.size(), others.size(), axes)));
}

Array matrixAt(const Array& matrices, int64_t index)
{
    const size_t axes = matrices.shape().size();
    Layout one = matrices.layout.withStillAxes(0, axes - 2, {});
    one.offset = positionOf(index, matrices.layout.withStillAxes(axes - 2, axes, {}));
    return matrices.viewed(one);
}

Array swapped(const Array& matrices)
{
    Layout layout = matrices.layout;
    const size_t last = layout.shape.size() - 1;
    std::swap(layout.shape[last - 1], layout.shape[last]);
    std::swap(layout.strides[last - 1], layout.strides[last]);
    return matrices.viewed(layout);
}

Array block(const Array& matrices, int64_t firstRow, int64_t rows, int64_t firstColumn, int64_t columns)
{
    const size_t last = matrices.shape().size() - 1;
    return matrices.viewed(narrowed(narrowed(matrices.layout, last - 1, firstRow, rows), last, firstColumn, columns));
}

Array withAxisAt(const Array& source, size_t axis)
{
    return source.viewed(source.layout.withStillAxes(axis, axis, {1}));
}

Array forBatch(const Array& matrices, const Shape& batch)
{
    return matrices.viewed(
        matrices.layout.broadcastTo(matrices.shape().replaced(0, matrices.shape().size() - 2, batch)));
}

Array inOrder(const Array& source)
{
    return copyAs(source, source.dtype());
}

Array filled(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, int64_t number)
{
    checkShape(shape, "a");
    return full(queue, shape, array::Number::of(number), &dtype);
}

Array identities(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape)
{
    checkShape(shape, "a");
    const Sizes sizes(shape);
    return inOrder(forBatch(array::eye(queue, sizes.rows, sizes.columns, 0, &dtype), sizes.batch));
}

Array combined(Operation operation, const Array& left, const Array& right)
{
    return binary(operation, {left}, {right}, "b", nullptr);
}

Array combined(Operation operation, const Array& left, double right)
{
    return binary(operation, {left}, {{}, array::HostArray::of(array::Number::of(right))}, "b", nullptr);
}

Array product(const Array& left, const Array& right)
{
    return matmul(left, {right});
}

Array stored(const Array& source)
{
    Array ready = source.node->storage ? source : storedInOrder(source);
    ready.node->storage->errors.raise();
    return ready;
}

} // namespace rindow::linalg
