#include "array/host/block_gather.hpp"

#include "array/host/block_reader.hpp"
#include "array/host/copies.hpp"
#include "array/host/placement.hpp"

namespace rindow::host {
namespace {

constexpr int64_t minGatheredBlock = 2;

// Returns how much an int64 grows with each step along an axis, if that is the same everywhere.
std::optional<int64_t> slopeAlong(const array::Array& view, size_t axis, int depthLeft = 4)
{
    const array::Node& node = *view.node;
    const array::Node::Step& step = node.step;
    if (view.layout.strides[axis] == 0 || (!node.storage && step.operation == array::Operation::Position)) {
        return view.layout.strides[axis];
    }
    const bool adds = step.operation == array::Operation::Add;
    if (!node.isPending() || depthLeft == 0 || !(view.layout == array::Layout::of(node.shape)) ||
        (!adds && step.operation != array::Operation::Multiply)) {
        return std::nullopt;
    }
    const std::optional<int64_t> left = slopeAlong(step.operands[0], axis, depthLeft - 1);
    const std::optional<int64_t> right = slopeAlong(step.operands[1], axis, depthLeft - 1);
    return left && right && (adds || (*left == 0 && *right == 0)) ? std::optional(*left + *right) : std::nullopt;
}

// Returns the axes from the first to the last that has no slope, and the slopes of the others as strides.
std::pair<array::AxisRange, array::Layout> slopesOf(const array::Node& gather)
{
    array::AxisRange uneven;
    array::Layout slopes{gather.shape, gather.shape};
    for (size_t axis = 0; axis < gather.shape.size(); ++axis) {
        const std::optional<int64_t> slope = gather.shape[axis] != 1 ? slopeAlong(gather.step.operands[0], axis) : 0;
        slopes.strides[axis] = slope.value_or(0);
        uneven = slope ? uneven : array::AxisRange{uneven.last != 0 ? uneven.first : axis, axis + 1};
    }
    return {uneven, slopes};
}

// The sign of the result is set if some index is negative, or has reached `length`.
int64_t signsOfDistances(const int64_t* indexes, size_t count, int64_t length)
{
    uint64_t signs = 0;
    RINDOW_VECTORISED_WITH(reduction(| : signs))
    for (size_t at = 0; at < count; ++at) {
        const auto index = static_cast<uint64_t>(indexes[at]);
        signs |= index | (static_cast<uint64_t>(length) - 1 - index);
    }
    return static_cast<int64_t>(signs);
}

} // namespace

bool areSurelyWithin(const array::Array& indexes, int64_t length)
{
    const array::Node& node = *indexes.node;
    const auto count = static_cast<size_t>(indexes.count());
    if (count == 0 || !isSmall(*node.queue, indexes.count()) || !node.storage || !node.storage->isOfHost ||
        node.mayFail() || node.storage->mayChangeUnseen()) {
        return false;
    }
    BlockReader reader(indexes);
    for (size_t done = 0; done < count; done += reader.maxCount()) {
        const size_t part = std::min(reader.maxCount(), count - done);
        if (fastest<signsOfDistances>()(static_cast<const int64_t*>(reader.next(part)), part, length) < 0) {
            return false;
        }
    }
    return true;
}

std::optional<array::Array> blockStartsOf(const array::Node& node)
{
    if (node.storage || node.step.operation != array::Operation::Gather || node.count == 0 ||
        !node.step.operands[1].node->storage || &node.step.operands[0].dtype() != &array::int64Type()) {
        return std::nullopt;
    }
    const array::AxisRange uneven = slopesOf(node).first;
    array::Array starts = node.step.operands[0];
    for (size_t axis = 0; axis < node.shape.size(); ++axis) {
        starts.layout.shape[axis] = axis >= uneven.first && axis < uneven.last ? node.shape[axis] : 1;
    }
    return starts.count() * minGatheredBlock <= node.count ? std::optional(starts) : std::nullopt;
}

array::Storage gatherBlocks(const array::Node& node, array::Storage starts)
{
    const array::NodePtr& source = node.step.operands[1].node;
    auto [uneven, layout] = slopesOf(node);
    const int64_t count = countOf(node.shape.part(uneven.first, uneven.last));
    layout = layout.withStillAxes(uneven.first, uneven.last, uneven.last != 0 ? array::Shape{count} : array::Shape());
    // Where an index has failed its check, the start may be any number.
    const auto [least, end] = layout.extent();
    auto* const positions = reinterpret_cast<int64_t*>(starts.writeOnHost(*node.queue));
    std::transform(positions, positions + count, positions, [low = -least, high = source->count - end](int64_t start) {
        return std::min(std::max(start, low), high);
    });
    uneven.last != 0 ? layout.strides[uneven.first] = 1 : layout.offset = positions[0];

    array::Storage result = roomFor(*node.queue, node.count, node.dtype);
    Copies copies(*node.queue, node.dtype, result);
    copies.add(array::Layout::of(layout.shape), {source, layout},
               {uneven.last != 0 ? positions : nullptr, uneven.first});
    result.errors = copies.run();
    result.errors.add(starts.errors, *node.queue);
    return result;
}

} // namespace rindow::host
