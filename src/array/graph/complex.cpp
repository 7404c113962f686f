#include "array/graph/complex.hpp"

namespace rindow::array {

void requireReal(const cl::DType& dtype, const char* parameter)
{
    if (dtype.isComplex()) {
        cl::refuse(parameter, {"must hold real numbers, but holds ", dtype.name, "; use real(), imag() or abs()"});
    }
}

Shape shapeOfPairs(const Shape& shape)
{
    const size_t last = shape.size();
    Shape pairs = last < maxAxes ? shape : shape.replaced(last - 2, last, {shape[last - 2] * shape[last - 1]});
    pairs.add(2);
    checkShape(pairs, "array");
    return pairs;
}

Array complexView(NodePtr pairs, const Layout& layout)
{
    Array numbers{std::move(pairs), layout};
    numbers.isComplex = true;
    return numbers;
}

Array partOf(const Array& numbers, int64_t which)
{
    Layout layout = numbers.layout;
    for (size_t axis = 0; axis < layout.shape.size(); ++axis) {
        layout.strides[axis] *= 2;
    }
    layout.offset = 2 * layout.offset + which;
    return {numbers.node, layout, numbers.isReadOnly};
}

const Array* partReadBy(const Node& node, const Layout& layout)
{
    if (node.step.operation != Operation::Interleave) {
        return nullptr;
    }
    const std::optional<Layout> sides = compose(layout, node.step.operands[0].layout);
    return sides && sides->distinctCount() == 1 ? &node.step.operands[sides->offset == 0 ? 1 : 2] : nullptr;
}

bool isPendingPairs(const Node& node)
{
    return !node.storage && node.step.operation == Operation::Interleave && node.count != 0 && !node.shape.empty() &&
           node.shape[node.shape.size() - 1] == 2;
}

Array sideOfPairs(const NodePtr& node, int64_t which)
{
    return partOf({node, Layout::of(squeezed(node->shape.part(0, node->shape.size() - 1)))}, which);
}

} // namespace rindow::array
