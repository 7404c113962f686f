#include "array/schedule/host_execution.hpp"

#include "array/graph/complex.hpp"
#include "array/graph/walk.hpp"
#include "array/host/block_gather.hpp"
#include "array/host/copies.hpp"
#include "array/host/direct_steps.hpp"
#include "array/host/elementwise.hpp"
#include "array/host/in_place.hpp"
#include "array/host/pairs.hpp"
#include "array/host/placement.hpp"
#include "array/host/reductions.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/schedule/outputs.hpp"

namespace rindow::schedule {
namespace {

// A step of this cost takes longer than storing its result and reading it.
constexpr size_t minCostToKeep = 12;
// In a smaller kernel, a pass of its own costs a gather more than it saves.
constexpr int64_t minCountToGatherFirst = 2048;

// Finds the costly steps that several passes would each compute, as the exponentials of a softmax.
class SharedSteps {
public:
    explicit SharedSteps(const std::vector<Output>& outputs)
    {
        for (const Output& output : outputs) {
            isCostly(output.node);
        }
        for (const Output& output : outputs) {
            found.erase(std::remove(found.begin(), found.end(), output.node), found.end());
        }
    }

    // Operands come before their readers.
    std::vector<array::NodePtr> found;

private:
    bool isCostly(const array::NodePtr& node)
    {
        if (!node->isPending()) {
            return false;
        }
        if (!seen_.insert(*node)) {
            return areCostly_[array::NodeSet::indexOf(*node)];
        }
        areCostly_.add(false);
        bool costs = node->step.callback() != nullptr || infoOf(node->step.operation).cost >= minCostToKeep;
        for (const array::Array& operand : node->step.operands) {
            costs = isCostly(operand.node) || costs;
        }
        if (node->isPendingCollective()) {
            return false;
        }
        if (costs && node->readers.size() > 1 && !node->mayFail()) {
            found.push_back(node);
            return false;
        }
        return areCostly_[array::NodeSet::indexOf(*node)] = costs;
    }

    array::NodeSet seen_;
    SmallVector<bool, 32> areCostly_;
};

// Copying rows and reading the copy is several times as fast as gathering each element.
void addRowGathers(const std::vector<Output>& outputs, std::vector<array::NodePtr>& found)
{
    array::NodeSet seen;
    for (const Output& output : outputs) {
        walkBelow(*output.node, seen, [&found](array::Node& below) {
            const bool gathersRows = host::blockStartsOf(below).has_value();
            if (gathersRows) {
                found.insert(found.begin(), below.shared_from_this());
            }
            return !gathersRows;
        });
    }
}

array::Storage elementsOf(const array::NodePtr& node, const array::Shape& shape)
{
    if (node->count == 0) {
        return array::Storage::onHost(0);
    }
    if (const std::optional<array::Array> starts = host::blockStartsOf(*node)) {
        const bool areFew = host::isSmall(*node->queue, starts->count());
        return host::gatherBlocks(*node, areFew ? host::computeElements(*starts) : kernels::computeElements(*starts));
    }
    if (host::isDirectStep(node->step)) {
        return host::computeStep(node->step, node->dtype, node->count);
    }
    const array::Array whole = array::Array::of(node);
    return host::computeElements(host::originalOf(whole) ? whole : whole.viewed(array::Layout::of(shape)));
}

void storeElements(const array::NodePtr& node, const array::Shape& shape)
{
    if (!node->storage) {
        store(*node, elementsOf(node, shape));
    }
}

// True for a kernel of any size that the host does in the device's memory.
bool runsInPlace(const PlannedKernel& kernel)
{
    const std::vector<Output> outputs = outputsOf(kernel);
    if (outputs.size() == 1 && host::canComputeInPlace(outputs[0].node->step)) {
        return true;
    }
    if (kernel.kind == PlannedKernel::Kind::Reduce && !kernel.matmul) {
        const auto isLittleMore = [&kernel](const Output& output) {
            return output.node == kernel.reductions.front() || host::isSmall(*output.node->queue, output.node->count);
        };
        return host::canReduceInPlace(kernel.reductions) && std::all_of(outputs.begin(), outputs.end(), isLittleMore);
    }
    if (!kernel.elements || kernel.matmul || !kernel.reductions.empty() || kernel.elements->node->count == 0) {
        return false;
    }
    const array::NodePtr& node = kernel.elements->node;
    array::Layout place = array::Layout::of(node->shape);
    if (node->step.operation != array::Operation::Join) {
        return host::blockStartsOf(*node) ? host::liesInPlace(*node->step.operands[1].node)
                                          : host::canCopyInPlace(place, array::Array::of(node));
    }
    return std::all_of(node->step.operands.begin(), node->step.operands.end(), [&place](const array::Array& part) {
        place.shape = part.shape();
        return host::canCopyInPlace(place, part);
    });
}

} // namespace

bool hasLargeWork(const Plan& plan)
{
    return std::any_of(plan.begin(), plan.end(), [](const PlannedKernel& kernel) {
        const array::NodePtr& node = kernel.elements ? kernel.elements->node : kernel.reductions.front();
        return kernel.matmul || !host::isSmall(*node->queue, countOf(kernel.shape));
    });
}

bool runsOnHost(const PlannedKernel& kernel)
{
    const auto suits = [](const Output& output) { return host::canCompute(array::Array::of(output.node)); };
    return ((!kernel.elements || suits(*kernel.elements)) &&
            std::all_of(kernel.results.begin(), kernel.results.end(), suits)) ||
           runsInPlace(kernel);
}

std::vector<array::NodePtr> sharedStepsOf(const PlannedKernel& kernel)
{
    const bool hasPasses = kernel.kind == PlannedKernel::Kind::Rows || kernel.reductions.size() > 1 ||
                           (kernel.elements && isPendingPairs(*kernel.elements->node));
    std::vector<array::NodePtr> steps =
        hasPasses ? SharedSteps(outputsOf(kernel)).found : std::vector<array::NodePtr>();
    if (countOf(kernel.shape) >= minCountToGatherFirst) {
        addRowGathers(outputsOf(kernel), steps);
    }
    return steps;
}

void runOnHost(const PlannedKernel& kernel)
{
    if (kernel.kind == PlannedKernel::Kind::Join) {
        const array::NodePtr& node = kernel.elements->node;
        return store(*node, isPendingPairs(*node) ? host::computePairs(node) : host::computeJoin(*node));
    }
    for (const array::NodePtr& node : kernel.reductions) {
        if (!node->storage) {
            const auto [kind, axes] = node->step.get<array::ReducedAxes>();
            store(*node, host::reduce(node->step.operands[0], axes, kind));
        }
    }
    for (const Output& result : kernel.results) {
        storeElements(result.node, kernel.resultShape);
    }
    if (kernel.elements) {
        storeElements(kernel.elements->node, kernel.shape);
    }
}

} // namespace rindow::schedule
