#include "array/operations/real_steps.hpp"

#include "array/host/elementwise.hpp"
#include "array/host/placement.hpp"
#include "array/host/reductions.hpp"
#include "array/schedule/laziness.hpp"

namespace rindow::array {

Shape commonShapeOf(const std::vector<Array>& operands)
{
    Shape shape;
    for (const Array& operand : operands) {
        shape = broadcast(operand.shape(), shape, "operand");
    }
    return shape;
}

void broadcastAlignedOperands(Node::Step& step, const Shape& shape)
{
    for (size_t at = 0; at < step.alignedCount(); ++at) {
        if (Layout& layout = step.operands[at].layout; layout.shape != shape) {
            layout = layout.broadcastTo(shape);
        }
    }
}

Array addRealStep(const cl::DType& dtype, const Shape& shape, Node::Step step)
{
    broadcastAlignedOperands(step, shape);
    if (const int64_t count = countOf(shape); host::isImmediate(step, count)) {
        const Array& first = step.operands.front();
        const auto* reduced = std::get_if<ReducedAxes>(&step.attribute);
        return storedIn(first.queue(), dtype, shape,
                        reduced != nullptr ? host::reduce(first, reduced->axes, reduced->kind)
                                           : host::computeStep(step, dtype, count));
    }
    const size_t pending = schedule::limitExpression(step.operands);
    cl::QueuePtr queue = step.operands.front().queue();
    NodePtr node = std::make_shared<Node>(std::move(queue), dtype, shape, std::move(step));
    node->pendingBelow = pending + 1;
    return Array::of(std::move(node));
}

Array addRealStep(Operation operation, const cl::DType& dtype, std::vector<Array> operands)
{
    const Shape shape = commonShapeOf(operands);
    return addRealStep(dtype, shape, {operation, std::move(operands)});
}

Array scalarOf(const cl::QueuePtr& queue, const cl::DType& dtype, ScalarBits element)
{
    return {std::make_shared<Node>(queue, dtype, Shape(), Node::Step{Operation::Scalar, {}, element}), {}};
}

} // namespace rindow::array
