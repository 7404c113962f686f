#include "array/schedule/outputs.hpp"

#include "array/graph/replay.hpp"

namespace rindow::schedule {

std::vector<Output> outputsOf(const PlannedKernel& kernel)
{
    std::vector<Output> outputs = kernel.results;
    if (kernel.elements) {
        outputs.push_back(*kernel.elements);
    }
    return outputs;
}

void store(array::Node& node, array::Storage computed)
{
    array::Replay::keepFor(node, computed.errors);
    node.store(std::move(computed));
}

array::Storage joinParts(const array::Node& join, array::Storage room, ElementWriter write)
{
    const size_t axis = join.step.get<array::JoinedAxis>().axis;
    array::Array place = storedIn(join.queue, join.dtype, join.shape, std::move(room));
    array::PendingErrors errors;
    for (const array::Array& part : join.step.operands) {
        place.layout.shape[axis] = part.shape()[axis];
        errors.add(write(place, part), *join.queue);
        place.layout.offset += part.shape()[axis] * place.layout.strides[axis];
    }
    place.node->storage->errors = errors;
    return std::move(*place.node->storage);
}

} // namespace rindow::schedule
