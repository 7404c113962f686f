#include "array/host/row_gather.hpp"

#include "array/host/block_reader.hpp"

#include <cstring>

namespace rindow::host {
namespace {

constexpr int64_t minGatheredRow = 3;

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

// Returns the positions at which the runs start.
array::Array rowStartsOf(const array::Node& gather)
{
    const array::Array& positions = gather.step.operands[0];
    array::Array starts = positions;
    int64_t length = 1;
    for (size_t axis = gather.shape.size();
         axis-- > 0 && (gather.shape[axis] == 1 || slopeAlong(positions, axis) == length);) {
        length *= std::exchange(starts.layout.shape[axis], 1);
    }
    return starts;
}

} // namespace

bool gathersRows(const array::Node& node)
{
    return !node.storage && node.step.operation == array::Operation::Gather && node.count != 0 &&
           node.step.operands[1].node->storage && rowStartsOf(node).count() * minGatheredRow <= node.count;
}

array::Storage gatherRows(const array::Node& node)
{
    const array::Array starts = rowStartsOf(node);
    const auto rows = static_cast<size_t>(starts.count());
    const size_t rowBytes = node.bytes() / rows;
    array::Storage& source = *node.step.operands[1].node->storage;
    array::HostBytes window;
    const char* elements = source.readOnHost(*node.queue, {0, source.size()}, window);

    array::Storage result = array::Storage::onHost(node.bytes());
    char* const first = result.whole.data();
    BlockReader reader(starts);
    for (size_t done = 0; done < rows; done += reader.maxCount()) {
        const size_t part = std::min(reader.maxCount(), rows - done);
        const auto* positions = static_cast<const int64_t*>(reader.next(part));
        for (size_t at = 0; at < part; ++at) {
            std::memcpy(first + (done + at) * rowBytes, elements + positions[at] * node.dtype.size, rowBytes);
        }
    }
    // A Buffer's true may be any byte.
    if (node.dtype.kind == cl::NumberKind::Bool) {
        std::transform(first, first + node.bytes(), first, [](char byte) { return byte != 0; });
    }
    result.errors.add(source.errors, *node.queue);
    reader.reportTo(result.errors);
    return result;
}

} // namespace rindow::host
