#include "array/schedule/costs.hpp"

#include "array/graph/walk.hpp"

namespace rindow::schedule {
namespace {

// A broadcast operand stays in the cache.
constexpr double loadCost = 4;
constexpr double cachedLoadCost = 1;
constexpr double storeCost = 16;
// Storing a blow-up also takes far more memory than the program's own arrays.
constexpr double blowUpStoreCost = 256;
constexpr double launchCost = 1 << 17;
constexpr double minSharedCost = 48;
constexpr double maxCostOfSide = 14;
constexpr double maxCostAside = 256;
// A few elements of a large array, such as those that are printed, are no reason to compute all.
constexpr double maxBytesStoredForAnyPart = 1 << 26;
constexpr double maxPartsOfStored = 256;
// An array that comes from no other, as random numbers do, takes no more just in case it is read again.
constexpr double maxBytesOnAGuess = 1 << 28;

} // namespace

Estimate Estimate::ofInput(const array::Node& node)
{
    Estimate input{loadCost, node.count, node.isPendingCollective()};
    if (!node.storage && node.step.operation == array::Operation::Reduce) {
        const array::Shape& terms = node.step.operands[0].shape();
        const array::AxisRange axes = node.step.get<array::ReducedAxes>().axes;
        input.rowLength = countOf(terms.part(axes.last, terms.size())) == 1 ? countOf(terms) / node.count : 0;
    }
    return input;
}

Estimate Estimate::ofStep(const array::Node& node)
{
    const array::Callback* callback = node.step.callback();
    return {static_cast<double>(infoOf(node.step.operation).cost + (callback != nullptr ? callback->cost : 0))};
}

void Estimate::add(const array::Node& node, const array::Array& operand, const Estimate& ofOperand)
{
    const array::Node& below = *operand.node;
    const bool isSource = !below.storage && !below.isPending();
    // A costly operand that is broadcast gets stored.
    const bool isBroadcast = !isSource && operand.layout.distinctCount() != node.count;
    cost += isBroadcast ? cachedLoadCost : ofOperand.cost;
    largestInput = std::max(largestInput, isBroadcast ? below.count : ofOperand.largestInput);
    if (ofOperand.followsCollective && operand.isWhole() && below.count == node.count) {
        followsCollective = true;
        rowLength = std::max(rowLength, ofOperand.rowLength);
    }
}

double readsOf(const array::Node& node, const array::Layout& layout)
{
    // A slice that leaves out only a border counts as the whole, whichever class its own lengths have.
    const int64_t count = countOf(layout.shape);
    const bool isOnce = layout.distinctCount() == count && 2 * count > node.count;
    return static_cast<double>(sizeClassOf(isOnce ? node.shape : layout.shape));
}

bool isWorthStoring(const array::Node& node, const Estimate& estimate, double reads)
{
    const auto count = static_cast<double>(sizeClassOf(node.shape));
    const double price = isBlowUp(node, estimate.largestInput) ? blowUpStoreCost : storeCost;
    return estimate.cost > loadCost && (estimate.cost - loadCost) * (reads - count) > price * count + launchCost;
}

bool isWorthStoringForPart(const array::Node& node, double reads)
{
    const auto count = static_cast<double>(sizeClassOf(node.shape));
    return count * node.dtype.size <= maxBytesStoredForAnyPart || reads * maxPartsOfStored >= count;
}

bool isWorthSharing(const array::Node& node, const Estimate& estimate)
{
    const auto count = static_cast<double>(sizeClassOf(node.shape));
    if (count * node.dtype.size > maxBytesOnAGuess && estimate.largestInput == 0) {
        return false;
    }
    return estimate.followsCollective ||
           estimate.cost >= (isBlowUp(node, estimate.largestInput) ? blowUpStoreCost : minSharedCost);
}

bool isCostlySide(const Estimate& estimate)
{
    return estimate.cost > maxCostOfSide;
}

bool isCheapAside(double cost)
{
    return cost <= maxCostAside;
}

} // namespace rindow::schedule
