#pragma once

#include "array/graph/node.hpp"

namespace rindow::array {

// Calls `visit` with each part of a Join, and with the place that it has among the Join's elements.
template <class Visit>
void forEachPart(const Node& join, const Visit& visit)
{
    const size_t axis = join.step.get<JoinedAxis>().axis;
    Layout place = Layout::of(join.shape);
    for (const Array& part : join.step.operands) {
        place.shape[axis] = part.shape()[axis];
        visit(part, std::as_const(place));
        place.offset += place.shape[axis] * place.strides[axis];
    }
}

} // namespace rindow::array
