#include "array/schedule/execution.hpp"

#include "array/graph/replay.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/kernels/matmul.hpp"
#include "array/kernels/reduce.hpp"
#include "array/kernels/rows.hpp"
#include "array/schedule/planner.hpp"

namespace rindow::schedule {
namespace {

using array::Array;
using array::FusedExpression;
using array::Layout;
using array::NodePtr;
using array::Storage;

kernels::ReductionGroup groupOf(const PlannedKernel& kernel)
{
    std::vector<kernels::Reduction> reductions;
    std::vector<Array> terms;
    for (const NodePtr& node : kernel.reductions) {
        const Array& operand = node->step.operands[0];
        reductions.push_back({node->step.get<array::ReducedAxes>().kind, &node->dtype});
        terms.push_back(operand.viewed(*operand.layout.reshaped(kernel.shape)));
    }
    if (kernel.elements) {
        terms.push_back({kernel.elements->node, Layout::of(kernel.shape)});
    }
    std::vector<Array> results;
    results.reserve(kernel.results.size());
    for (const Output& result : kernel.results) {
        results.push_back({result.node, Layout::of(kernel.resultShape)});
    }
    const bool isByRows = kernel.kind == PlannedKernel::Kind::Rows;
    const std::vector<NodePtr> given =
        isByRows ? kernel.reductions : (kernel.matmul ? std::vector{kernel.matmul} : std::vector<NodePtr>());
    kernels::ReductionGroup group{std::move(reductions), FusedExpression(kernel.shape, terms, given), kernel.axes,
                                  FusedExpression(kernel.resultShape, results, kernel.reductions)};
    group.terms.keepsRoots = isByRows;
    group.epilogue.arrange(0, 0);
    return group;
}

Storage computeElementsOf(const PlannedKernel& kernel)
{
    const NodePtr& node = kernel.elements->node;
    const Array whole{node, Layout::of(kernel.shape)};
    if (node->count == 0) {
        return {kernels::allocateOn(*node->queue, 0, node->dtype)};
    }
    if (!kernel.matmul) {
        return kernels::computeElements(whole);
    }
    FusedExpression epilogue(kernel.shape, {whole}, {kernel.matmul});
    return kernels::multiply(*kernel.matmul, epilogue);
}

Storage joinParts(const array::Node& join)
{
    const size_t axis = join.step.get<array::JoinedAxis>().axis;
    Array place =
        storedIn(join.queue, join.dtype, join.shape, {kernels::allocateOn(*join.queue, join.count, join.dtype)});
    array::PendingErrors errors;
    for (const Array& part : join.step.operands) {
        place.layout.shape[axis] = part.shape()[axis];
        errors.add(kernels::writeElements(place, part), *join.queue);
        place.layout.offset += part.shape()[axis] * place.layout.strides[axis];
    }
    return {place.node->storage->memory, errors};
}

std::vector<Storage> listOf(Storage only)
{
    std::vector<Storage> list;
    list.push_back(std::move(only));
    return list;
}

void run(Plan plan)
{
    for (PlannedKernel& kernel : plan) {
        std::vector<Storage> computed = launch(kernel);
        const std::vector<Output> outputs = outputsOf(kernel);
        for (size_t at = 0; at < outputs.size(); ++at) {
            array::Replay::keepFor(*outputs[at].node, computed[at].errors);
            outputs[at].node->store(std::move(computed[at]));
        }
        // What only later kernels read returns to the pool as soon as they are queued.
        kernel = {};
    }
}

} // namespace

std::vector<Storage> launch(const PlannedKernel& kernel)
{
    switch (kernel.kind) {
    case PlannedKernel::Kind::Elementwise:
        return listOf(computeElementsOf(kernel));
    case PlannedKernel::Kind::Join:
        return listOf(joinParts(*kernel.elements->node));
    case PlannedKernel::Kind::Reduce:
    case PlannedKernel::Kind::Rows:
        break;
    }
    kernels::ReductionGroup group = groupOf(kernel);
    cl::Queue& queue = *kernel.reductions.front()->queue;
    if (kernel.matmul) {
        return multiplyAndReduce(*kernel.matmul, group);
    }
    return kernel.kind == PlannedKernel::Kind::Rows ? reduceRows(queue, group) : reduce(queue, group);
}

std::vector<Output> outputsOf(const PlannedKernel& kernel)
{
    std::vector<Output> outputs = kernel.results;
    if (kernel.elements) {
        outputs.push_back(*kernel.elements);
    }
    return outputs;
}

void evaluate(const std::vector<NodePtr>& nodes)
{
    run(planFor(nodes));
}

void evaluate(array::Node& node)
{
    if (!node.storage) {
        evaluate({node.shared_from_this()});
    }
}

Array fusible(const Array& source, const Array* other)
{
    if (source.count() != 0 && (source.node->isPending() || (other != nullptr && other->node->isPending()))) {
        run(planFor({}, other != nullptr ? std::vector{source, *other} : std::vector{source}));
    }
    return source;
}

} // namespace rindow::schedule
