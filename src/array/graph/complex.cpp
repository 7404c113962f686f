#include "array/graph/complex.hpp"

namespace rindow::array {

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
