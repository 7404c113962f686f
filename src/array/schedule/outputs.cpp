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

} // namespace rindow::schedule
