#include "array/host/placement.hpp"

#include "array/graph/walk.hpp"
#include "array/host/direct_steps.hpp"

namespace rindow::host {
namespace {

// Up to about here the host is done before a launch would be. bench/sizes.php --sides measures that.
constexpr int64_t maxElementsBesideCpu = 1 << 17;
constexpr int64_t maxElementsBesideGpu = 1 << 15;
constexpr int64_t maxElementsOfCallback = 1 << 15;
// The host counts indexes in 32 bits.
constexpr size_t maxSetting = INT32_MAX;
// A column may come from a table that is so many times as large, and so may the side of a product.
constexpr int64_t maxSpread = 8;
constexpr int64_t termsPerElement = 64;
constexpr int64_t maxImmediate = 4096;

const std::optional<size_t>& chosenLimit(const cl::Queue& queue)
{
    const std::optional<size_t>& setting = queue.work().settings.hostElements;
    return setting && queue.hasDevice() ? setting : queue.hostElements;
}

bool isAtHand(const array::Node& stored)
{
    return stored.storage->whole || !stored.queue->isHeld();
}

// True if so many reads may fetch a view's elements. With `isIndexed`, they may go to any element of its node.
bool isNear(const array::Array& view, bool isIndexed, int64_t reads, int64_t limit)
{
    const array::Node& node = *view.node;
    if (!node.storage) {
        return node.count <= limit;
    }
    if (const int64_t maxSpan = std::max(limit, maxSpread * std::min(reads, limit)); node.count > maxSpan) {
        const auto [first, end] = view.count() != 0 ? view.layout.extent() : std::pair<int64_t, int64_t>();
        if (isIndexed || end - first > maxSpan) {
            return liesInPlace(node);
        }
    }
    return isAtHand(node);
}

} // namespace

int64_t maxElementsFor(const cl::Queue& queue)
{
    if (const std::optional<size_t>& setting = chosenLimit(queue)) {
        return static_cast<int64_t>(std::min(*setting, maxSetting));
    }
    if (queue.device()->isCpu()) {
        return maxElementsBesideCpu;
    }
    return WithinLargeWork::isWithin ? 0 : maxElementsBesideGpu;
}

bool isSmallForCallback(const cl::Queue& queue, int64_t count)
{
    return count <= (chosenLimit(queue) ? maxElementsFor(queue) : maxElementsOfCallback);
}

bool worksInPlace(const cl::Queue& queue)
{
    return array::hasLastingAddresses(queue) && maxElementsFor(queue) != 0 && !queue.isHeld();
}

bool liesInPlace(const array::Node& node)
{
    return worksInPlace(*node.queue) && (!node.storage || node.storage->liesInPlace(*node.queue));
}

const char* firstElementOf(const array::Array& stored, array::HostBytes& window)
{
    const auto [first, end] = stored.layout.extent();
    return stored.node->storage->readOnHost(*stored.queue(), array::bytesBetween(first, end, stored.dtype()), window) +
           (stored.layout.offset - first) * stored.dtype().size;
}

array::Storage roomFor(cl::Queue& queue, int64_t count, const cl::DType& dtype)
{
    const size_t size = static_cast<size_t>(count) * dtype.size;
    return isSmall(queue, count) ? array::Storage::onHost(size) : array::Storage{array::bufferFor(queue, size)};
}

bool canCompute(const array::Array& source)
{
    return isSmall(*source.queue(), source.count()) && canRead(source);
}

bool canRead(const array::Array& source)
{
    const int64_t limit = maxElementsFor(*source.queue());
    const auto operandsAreNear = [limit](const array::Node& node) {
        const array::Node::Step& step = node.step;
        const size_t viewed = node.isPendingCollective() ? step.operands.size() : step.alignedCount();
        for (size_t at = 0; at < step.operands.size(); ++at) {
            if (!isNear(step.operands[at], at >= viewed, at < viewed ? step.operands[at].count() : node.count, limit) ||
                (at < viewed && step.operands[at].count() > limit)) {
                return false;
            }
        }
        // Such a node is made only for a product that is not small.
        return step.operation != array::Operation::Matmul &&
               (step.callback() == nullptr || isSmallForCallback(*node.queue, node.count));
    };
    if (!isNear(source, false, source.count(), limit)) {
        return false;
    }
    bool isSuited = source.node->storage || operandsAreNear(*source.node);
    if (isSuited && source.node->isPending()) {
        array::NodeSet seen;
        walkBelow(*source.node, seen, [&](const array::Node& below) {
            return isSuited = isSuited && (below.storage || operandsAreNear(below));
        });
    }
    return isSuited;
}

bool canWrite(const array::Array& target)
{
    const array::Node& node = *target.node;
    return (isSmall(*node.queue, node.count) || liesInPlace(node)) && node.storage->isWritableOnHost() &&
           isAtHand(node);
}

bool isSmallProduct(const array::Array& left, const array::Array& right, int64_t results)
{
    const int64_t limit = maxElementsFor(*left.queue());
    const int64_t depth = left.shape()[left.shape().size() - 1];
    return results <= limit && std::max(left.count(), right.count()) <= maxSpread * limit &&
           depth <= termsPerElement * limit / results;
}

bool isImmediate(const array::Node::Step& step, int64_t count)
{
    const bool reduces = step.operation == array::Operation::Reduce;
    if (!reduces && (step.kind() != array::OperationKind::Elementwise || step.callback() != nullptr)) {
        return false;
    }
    const array::Array& first = step.operands.front();
    count = reduces ? first.count() : count;
    bool readsArray = false;
    for (const array::Array& operand : step.operands) {
        // A copy on the host is not enough, since that depends on what the program has read before.
        const array::Storage* storage = operand.node->storage.get();
        if (storage != nullptr ? !storage->isOfHost || !storage->errors.isEmpty()
                               : operand.node->step.operation != array::Operation::Scalar) {
            return false;
        }
        readsArray = readsArray || storage != nullptr;
    }
    // Nothing fuses into the reduction of a stored array, whatever its size.
    return readsArray && count != 0 &&
           (reduces || count <= maxImmediate || (count <= maxElementsBesideCpu && isDirectStep(step))) &&
           isSmall(*first.queue(), count);
}

} // namespace rindow::host
