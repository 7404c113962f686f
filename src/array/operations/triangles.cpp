#include "array/operations/triangles.hpp"

#include "array/operations/promotion.hpp"

namespace rindow::array {
namespace {

// Compares the diagonal of each element, which is its column less its row, with that one.
Array compareDiagonals(Operation comparison, const cl::QueuePtr& queue, const Shape& shape, int64_t diagonal)
{
    const size_t last = shape.size() - 1;
    // A position is never negative.
    const int64_t rows = shape[last - 1];
    const Layout matrix{shape.part(last - 1, last + 1), {-1, 1}, rows};
    return withInteger(comparison, positionsOf(queue, matrix.broadcastTo(shape)),
                       std::clamp(diagonal, -maxElements, maxElements) + rows);
}

Array isOnSide(Triangle side, const cl::QueuePtr& queue, const Shape& shape, int64_t diagonal)
{
    return compareDiagonals(side == Triangle::Lower ? Operation::LessEqual : Operation::GreaterEqual, queue, shape,
                            diagonal);
}

} // namespace

Array eye(const cl::QueuePtr& queue, int64_t rows, int64_t columns, int64_t diagonal, const cl::DType* dtype)
{
    checkShape({rows}, "rows");
    checkShape({rows, columns}, "columns");
    return cast(compareDiagonals(Operation::Equal, queue, {rows, columns}, diagonal),
                dtype != nullptr ? *dtype : widestFloatOn(*queue->device()));
}

Array triangleOf(const Array& source, Triangle side, int64_t diagonal)
{
    const Shape shape = source.shape().size() > 1 ? source.shape() : Shape{source.count(), source.count()};
    checkShape(shape, "array");
    return keptOr(isOnSide(side, source.queue(), shape, diagonal), source, Number::of(int64_t{0}));
}

Array mirrored(const Array& source, Triangle side)
{
    const size_t last = source.shape().size() - 1;
    Layout turned = source.layout;
    std::swap(turned.strides[last - 1], turned.strides[last]);
    return addStep(Operation::Where, source.dtype(),
                   {isOnSide(side, source.queue(), source.shape(), 0), source, source.viewed(turned)});
}

} // namespace rindow::array
