#include "array/schedule/execution.hpp"

#include "array/graph/complex.hpp"
#include "array/host/placement.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/kernels/join.hpp"
#include "array/kernels/matmul.hpp"
#include "array/kernels/pairs.hpp"
#include "array/kernels/reduce.hpp"
#include "array/kernels/rows.hpp"
#include "array/schedule/host_execution.hpp"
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

std::vector<Storage> listOf(Storage only)
{
    std::vector<Storage> list;
    list.push_back(std::move(only));
    return list;
}

void runOnDevice(const PlannedKernel& kernel)
{
    std::vector<Storage> computed = launch(kernel);
    const std::vector<Output> outputs = outputsOf(kernel);
    for (size_t at = 0; at < outputs.size(); ++at) {
        store(*outputs[at].node, std::move(computed[at]));
    }
}

// The host may have stored some of the kernel's nodes before it gave up, so the rest is planned anew.
void finishOnDevice(const PlannedKernel& kernel)
{
    std::vector<NodePtr> nodes;
    for (const Output& output : outputsOf(kernel)) {
        nodes.push_back(output.node);
    }
    const Plan rest = planFor(nodes);
    std::for_each(rest.begin(), rest.end(), runOnDevice);
}

void run(Plan plan)
{
    const host::WithinLargeWork within(hasLargeWork(plan));
    for (PlannedKernel& kernel : plan) {
        const bool isForHost = runsOnHost(kernel);
        const auto onHost = [&] {
            for (const NodePtr& node : sharedStepsOf(kernel)) {
                evaluate(*node);
            }
            runOnHost(kernel);
        };
        host::onEitherSide(isForHost, onHost, [&] { isForHost ? finishOnDevice(kernel) : runOnDevice(kernel); });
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
    case PlannedKernel::Kind::Join: {
        const NodePtr& node = kernel.elements->node;
        return listOf(isPendingPairs(*node) ? kernels::computePairs(node) : kernels::computeJoin(*node));
    }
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
    array::requireReal(source.dtype(), "array");
    array::requireReal((other != nullptr ? *other : source).dtype(), "array");
    if (source.count() != 0 && (source.node->isPending() || (other != nullptr && other->node->isPending()))) {
        run(planFor({}, other != nullptr ? std::vector{source, *other} : std::vector{source}));
    }
    return source;
}

} // namespace rindow::schedule
