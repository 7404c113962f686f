#include "array/operations/steps.hpp"

#include "array/host/placement.hpp"
#include "array/kernels/fetch.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/operations/complex_steps.hpp"
#include "array/operations/promotion.hpp"
#include "array/schedule/costs.hpp"
#include "array/schedule/execution.hpp"

#include <cstring>

namespace rindow::array {

Array addStep(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    if (dtype.isComplex() ||
        std::any_of(step.operands.begin(), step.operands.end(), [](const Array& each) { return each.isComplex; })) {
        return addComplexStep(dtype, shape, std::move(step));
    }
    return addRealStep(dtype, shape, std::move(step));
}

Array addStep(Operation operation, const cl::DType& dtype, std::vector<Array> operands)
{
    const Shape shape = commonShapeOf(operands);
    return addStep(dtype, shape, {operation, std::move(operands)});
}

Array allocate(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape)
{
    return storedIn(queue, dtype, shape, host::roomFor(*queue, countOf(shape), dtype));
}

Array upload(const cl::QueuePtr& queue, const HostArray& values)
{
    if (values.shape.empty() && values.dtype->isComplex()) {
        const HostArray parts = values.parts();
        return byParts([&](int64_t which) { return scalar(queue, *parts.dtype, parts[static_cast<size_t>(which)]); });
    }
    if (values.shape.empty()) {
        ScalarBits element{0};
        std::memcpy(&element.bits, values.bytes.data(), values.dtype->size);
        return scalarOf(queue, *values.dtype, element);
    }
    return upload(queue, *values.dtype, values.shape, values.bytes);
}

Array upload(const cl::QueuePtr& queue, const cl::DType& dtype, const Shape& shape, std::string_view bytes)
{
    if (!host::isSmall(*queue, countOf(shape))) {
        return storedIn(queue, dtype, shape, {bufferWith(*queue, bytes.data(), bytes.size())});
    }
    Array copy = allocate(queue, dtype, shape);
    bytes.copy(copy.node->storage->whole.data(), bytes.size());
    return copy;
}

Array scalar(const cl::QueuePtr& queue, const cl::DType& dtype, Number number)
{
    if (dtype.isComplex()) {
        return scalar(queue, cl::dtypeOf(dtype.component), number);
    }
    ScalarBits element{0};
    return storeNumber(&element.bits, dtype, number, cl::Conversion::Element)
               ? scalarOf(queue, dtype, element)
               : upload(queue, HostArray::of(number).as(dtype, "number", cl::Conversion::Element));
}

Array copyAs(const Array& source, const cl::DType& dtype)
{
    return addStep(dtype, source.shape(), {Operation::Cast, {source}});
}

Array cast(const Array& source, const cl::DType& dtype)
{
    return &source.dtype() == &dtype ? source : copyAs(source, dtype);
}

Array cast(const Operand& operand, const cl::QueuePtr& queue, const cl::DType& dtype, const char* parameter,
           cl::Conversion conversion)
{
    if (!operand.isOfPhp()) {
        return cast(operand.array, dtype);
    }
    ScalarBits element{0};
    if (operand.shape().empty() && &operand.dtype() != &dtype && !dtype.isComplex() &&
        storeNumber(&element.bits, dtype, operand.values[0], conversion)) {
        return scalarOf(queue, dtype, element);
    }
    return &operand.dtype() == &dtype ? upload(queue, operand.values)
                                      : upload(queue, operand.values.as(dtype, parameter, conversion));
}

Array castExactly(const Array& source, const cl::DType& dtype, OriginFinder origin)
{
    if (dtype.isComplex()) {
        return cast(source.isComplex ? source : castExactly(source, cl::dtypeOf(dtype.component), origin), dtype);
    }
    return holdsAllOf(dtype, source.dtype())
               ? cast(source, dtype)
               : addStep(dtype, source.shape(),
                         {Operation::CheckedCast, {source}, origin != nullptr ? origin() : Origin()});
}

Array withNumber(Operation operation, const Array& left, Number right)
{
    const bool compares = infoOf(operation).rule == DTypeRule::Comparison;
    return addStep(operation, compares ? boolType() : left.dtype(), {left, scalar(left.queue(), left.dtype(), right)});
}

Array withInteger(Operation operation, const Array& left, int64_t right)
{
    return withNumber(operation, left, Number::of(right));
}

Array gather(const Array& source, const Array& positions)
{
    // No position lies within an empty array, so each has failed its check, and only that error is left to pass on.
    if (source.count() == 0) {
        return copyAs(positions, source.dtype());
    }
    return addStep(source.dtype(), positions.shape(), {Operation::Gather, {positions, source}});
}

Array reshaped(const Array& source, const Shape& shape)
{
    const std::optional<Layout> view = source.layout.reshaped(shape);
    return view ? source.viewed(*view) : copyAs(source, source.dtype()).viewed(Layout::of(shape));
}

Array storedInOrder(const Array& source)
{
    const Node& node = *source.node;
    // Who reads one part often reads the others too.
    const bool isWorthAll = schedule::isWorthStoringForPart(node, static_cast<double>(source.count()));
    const bool storesAll = node.storage || node.mayFail() || (isWorthAll && node.isCheapToStore()) || source.isWhole();
    Array ordered = storesAll && source.layout.isContiguous() ? source : copyAs(source, source.dtype());
    schedule::evaluate(*ordered.node);
    return ordered;
}

HostArray valuesOf(const Array& few)
{
    return {&few.dtype(), few.shape(), kernels::fetch(storedInOrder(few))};
}

Array keptOr(const Array& mask, const Array& source, Number otherwise)
{
    return addStep(Operation::Where, source.dtype(), {mask, source, scalar(mask.queue(), source.dtype(), otherwise)});
}

Array distancesAbove(const Array& ints, int64_t least, int64_t most)
{
    const Array above = withInteger(Operation::Subtract, cast(ints, int64Type()), least);
    return cast(withInteger(Operation::Minimum, cast(above, cl::dtypeOf(cl::DTypeCode::Uint64)), most), int64Type());
}

} // namespace rindow::array
