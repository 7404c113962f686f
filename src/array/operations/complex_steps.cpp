#include "array/operations/complex_steps.hpp"

#include "array/operations/complex_arithmetic.hpp"
#include "array/operations/slices.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::array {
namespace {

Array castComplex(const Array& source, const cl::DType& dtype)
{
    const auto castPart = [&](int64_t which) {
        const Array part = componentOf(source, which);
        const cl::DType& real = cl::dtypeOf(dtype.component);
        return &part.dtype() == &real ? part : addRealStep(Operation::Cast, real, {part});
    };
    if (&dtype == &boolType()) {
        return addRealStep(Operation::Or, dtype, {castPart(0), castPart(1)});
    }
    if (!dtype.isComplex()) {
        requireReal(source.dtype(), "array");
    }
    return byParts(castPart);
}

Array storedProduct(const Array& one, const Array& other)
{
    Array product = *complexArithmetic(Operation::Multiply, one, other);
    schedule::evaluate(*product.node);
    return product;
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
            odd = odd ? storedProduct(*odd, part(length - 1, 1)) : part(length - 1, 1);
        }
        factors = storedProduct(part(0, length / 2), part(length / 2, length / 2));
    }
    return odd ? storedProduct(factors, *odd) : factors;
}

Array productOfAxes(Array factors, AxisRange axes, const Shape& shape)
{
    for (size_t axis = axes.first; axis < axes.last; ++axis) {
        factors = productOfAxis(factors, axis);
    }
    return castComplex(factors, factors.dtype()).viewed(Layout::of(shape));
}

} // namespace

Array addComplexStep(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    broadcastAlignedOperands(step, shape);
    const std::vector<Array>& operands = step.operands;
    const auto linearIn = [&](size_t first, size_t last) {
        return byParts([&](int64_t which) {
            return addRealStep(cl::dtypeOf(dtype.component), shape, onParts(step, first, last, which));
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
        return byParts([&](int64_t which) {
            return addRealStep(cl::dtypeOf(dtype.component), shape,
                               {operation, {positionsOfPart(operands[0], which), partOf(operands[1], which)}});
        });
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
