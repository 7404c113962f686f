#include "array/operations/complex.hpp"

#include "array/operations/complex_arithmetic.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"

namespace rindow::array {
namespace {

Array stretched(const Array& source, const Shape& shape)
{
    return source.viewed(source.layout.broadcastTo(shape));
}

Array castComplex(const Array& source, const cl::DType& dtype)
{
    if (&dtype == &boolType()) {
        return addStep(Operation::Or, dtype, {cast(partOf(source, 0), dtype), cast(partOf(source, 1), dtype)});
    }
    if (!dtype.isComplex()) {
        requireReal(source.dtype(), "array");
    }
    return byParts([&](int64_t which) { return cast(componentOf(source, which), cl::dtypeOf(dtype.component)); });
}

// Multiplies the two halves of one axis until one element is left.
Array productOfAxis(Array factors, size_t axis)
{
    const auto part = [&](int64_t first, int64_t length) {
        return factors.viewed(narrowed(factors.layout, axis, first, length));
    };
    std::optional<Array> odd;
    for (int64_t length = factors.shape()[axis]; length > 1; length /= 2) {
        if (length % 2 != 0) {
            const Array last = part(length - 1, 1);
            odd = storedInOrder(odd ? addStep(Operation::Multiply, last.dtype(), {*odd, last})
                                    : copyAs(last, last.dtype()));
        }
        factors = storedInOrder(
            addStep(Operation::Multiply, factors.dtype(), {part(0, length / 2), part(length / 2, length / 2)}));
    }
    return odd ? addStep(Operation::Multiply, factors.dtype(), {factors, *odd}) : copyAs(factors, factors.dtype());
}

Array productOfAxes(Array factors, AxisRange axes, const Shape& shape)
{
    for (size_t axis = axes.first; axis < axes.last; ++axis) {
        factors = productOfAxis(factors, axis);
    }
    return reshaped(factors, shape);
}

} // namespace

Array interleaved(const Array& real, const Array& imag)
{
    const Shape shape = broadcast(real.shape(), imag.shape(), "imag");
    const Shape pairs = shapeOfPairs(shape);
    const size_t last = pairs.size() - 1;
    const auto twice = [&](const Array& part) {
        const Array inOrder = reshaped(stretched(part, shape), pairs.part(0, last));
        return inOrder.viewed(inOrder.layout.withStillAxes(last, last, {2}));
    };
    const Array side = positionsOf(real.queue(), Layout::of({2}));
    const Array both = addStep(real.dtype(), pairs, {Operation::Interleave, {side, twice(real), twice(imag)}});
    return complexView(both.node, Layout::of(shape));
}

Array complexFrom(const cl::QueuePtr& queue, const Operand& real, const Operand& imag)
{
    requireReal(real.dtype(), "real");
    requireReal(imag.dtype(), "imag");
    const Shape shape = broadcast(broadcast({1}, real.shape(), "real"), imag.shape(), "imag");
    const cl::Device& device = *queue->device();
    const cl::DType& dtype = cl::dtypeOf(complexFor(commonOfAll({real, imag}, device), device).component);
    const Array first = cast(real, queue, dtype, "real");
    return interleaved(stretched(first, shape), cast(imag, queue, dtype, "imag"));
}

Array componentOf(const Array& source, int64_t which)
{
    if (source.isComplex) {
        return partOf(source, which);
    }
    return which == 0 ? source
                      : stretched(scalar(source.queue(), source.dtype(), Number::of(int64_t{0})), source.shape());
}

Array conjugated(const Array& source)
{
    return source.isComplex ? interleaved(partOf(source, 0), unary(Operation::Negate, partOf(source, 1)))
                            : copyAs(source, source.dtype());
}

Array angleOf(const Array& source)
{
    return binary(Operation::Atan2, {componentOf(source, 1)}, {componentOf(source, 0)}, "array", nullptr);
}

Array positionsOfPart(const Array& positions, int64_t which)
{
    const Array ofReals = withInteger(Operation::Multiply, positions, 2);
    return which == 0 ? ofReals : withInteger(Operation::Add, ofReals, 1);
}

Node::Step onParts(Node::Step step, size_t first, size_t last, int64_t which)
{
    for (size_t at = first; at < last; ++at) {
        step.operands[at] = componentOf(step.operands[at], which);
    }
    return step;
}

Array complexProduct(const Array& left, const Array& right, FunctionRef<Array(const Array&, const Array&)> bilinear)
{
    const auto term = [&](int64_t ofLeft, int64_t ofRight) {
        return bilinear(componentOf(left, ofLeft), componentOf(right, ofRight));
    };
    return byParts([&](int64_t which) {
        if (!left.isComplex || !right.isComplex) {
            return left.isComplex ? term(which, 0) : term(0, which);
        }
        const Array first = term(0, which);
        return addStep(which == 0 ? Operation::Subtract : Operation::Add, first.dtype(), {first, term(1, 1 - which)});
    });
}

Array addComplexStep(const cl::DType& dtype, const Shape& shape, const Node::Step& step)
{
    const std::vector<Array>& operands = step.operands;
    const auto linearIn = [&](size_t first, size_t last) {
        return byParts([&](int64_t which) {
            return addStep(cl::dtypeOf(dtype.component), shape, onParts(step, first, last, which));
        });
    };
    const Operation operation = step.operation;
    if (operation == Operation::Cast) {
        return castComplex(operands[0], dtype);
    }
    if (operation == Operation::Where) {
        return linearIn(1, 3);
    }
    if (operation == Operation::Join) {
        return linearIn(0, operands.size());
    }
    if (operation == Operation::Round || operation == Operation::RoundTwice) {
        return linearIn(0, 1);
    }
    if (operation == Operation::Gather) {
        return byParts(
            [&](int64_t which) { return gather(partOf(operands[1], which), positionsOfPart(operands[0], which)); });
    }
    if (const auto* reduced = std::get_if<ReducedAxes>(&step.attribute)) {
        if (reduced->kind == ReductionKind::Sum) {
            return linearIn(0, 1);
        }
        if (reduced->kind == ReductionKind::Product) {
            return productOfAxes(operands[0], reduced->axes, shape);
        }
    } else if (std::optional<Array> result = complexArithmetic(operation, operands.front(), operands.back())) {
        return std::move(*result);
    }
    for (const Array& operand : operands) {
        requireReal(operand.dtype(), "array");
    }
    cl::refuse("dtype", {"must be one of real numbers, but is ", dtype.name});
}

} // namespace rindow::array
