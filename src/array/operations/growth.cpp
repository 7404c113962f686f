#include "array/operations/growth.hpp"

#include "array/graph/complex.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/slices.hpp"
#include "array/schedule/execution.hpp"
#include "array/schedule/laziness.hpp"

namespace rindow::array {
namespace {

// The spare memory is half of what is used, but no more than this share of the device's.
constexpr size_t partsOfDevice = 32;

// An error would reach the earlier array too, which reads the result from then on.
bool isSound(const Array& part)
{
    if (!part.node->mayFail()) {
        return true;
    }
    schedule::evaluate(*part.node);
    return !part.queue()->isHeld() && !part.node->storage->errors.haveFailed();
}

bool canTakeOver(const Node& node, size_t bytes)
{
    return node.storage && node.storage.use_count() == 1 && node.storage->size() >= bytes &&
           !node.storage->isShared() && !node.storage->mayChangeUnseen();
}

std::shared_ptr<Storage> roomFor(const Node& like, size_t bytes)
{
    const cl::Device& device = *like.queue->device();
    const size_t spare = std::min<size_t>(bytes / 2, device.globalBytes / partsOfDevice);
    const size_t room = std::max<size_t>(bytes, std::min<size_t>(bytes + spare, device.maxBufferBytes));
    return allocate(like.queue, like.dtype, {static_cast<int64_t>(room / like.dtype.size)}).node->storage;
}

} // namespace

std::optional<Array> grown(const Node::Step& join, const Shape& shape)
{
    const std::vector<Array>& parts = join.operands;
    const Array& first = parts.front();
    Node& earlier = *first.node;
    const size_t axis = join.get<JoinedAxis>().axis;
    if (!earlier.isJoined || !first.isWhole() || countOf(shape.part(0, axis)) != 1 ||
        countOf(shape) > 2 * first.count() || !std::all_of(parts.begin(), parts.end(), isSound)) {
        return std::nullopt;
    }
    const size_t bytes = static_cast<size_t>(countOf(shape)) * first.dtype().size;
    const bool takesOver = canTakeOver(earlier, bytes);
    if (takesOver) {
        // Whatever still reads it would make a chain of pending copies, one for each round.
        schedule::prepareWrite(earlier);
    }
    const auto node =
        std::make_shared<Node>(earlier.queue, earlier.dtype, first.isComplex ? shapeOfPairs(shape) : shape,
                               takesOver ? earlier.storage : roomFor(earlier, bytes));
    Array all = first.isComplex ? complexView(node, Layout::of(shape)) : Array::of(node);
    int64_t end = 0;
    for (const Array& part : parts) {
        const Array place = all.viewed(narrowed(all.layout, axis, end, part.shape()[axis]));
        if (!takesOver || end != 0) {
            const bool isInSameMemory = takesOver && part.node == first.node;
            writeElements(place, isInSameMemory ? storedInOrder(copyAs(part, part.dtype())) : part);
        }
        end += part.shape()[axis];
    }
    if (takesOver) {
        earlier.makePending({Operation::Cast, {{node, Layout::of(earlier.shape)}}});
    }
    return all;
}

} // namespace rindow::array
