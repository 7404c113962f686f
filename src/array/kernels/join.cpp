#include "array/kernels/join.hpp"

#include "array/graph/parts.hpp"
#include "array/kernels/crossing.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/kernels/matmul_tiling.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton joinSkeleton{
    "join_parts",
#include "array/kernels/join.cl"
};

constexpr Slot slotsOfParts[] = {Slot::Element, Slot::Other, Slot::Left, Slot::Right};
// For size classes. A larger part that lies across its place needs tiles.
constexpr int64_t maxSharedPartBytes = 1 << 24;
constexpr int64_t maxSharedPartAcross = 1 << 19;
// The kernel counts in 32 bits.
constexpr int64_t maxSharedJoin = 1 << 30;

struct PlacedPart {
    array::Array place;
    array::Array part;
};

bool suitsSharing(const array::Node& join, const array::Array& part)
{
    const int64_t count = sizeClassOf(part.shape());
    if (!worksInGroups(*join.queue->device()) || join.count > maxSharedJoin ||
        count * part.dtype().size > maxSharedPartBytes) {
        return false;
    }
    const array::FusedExpression elements(part);
    return isCheapToRepeat(elements) && (count <= maxSharedPartAcross || !crossingAxisOf(elements, sizeof(float)));
}

array::PendingErrors writeTogether(const array::Node& join, const std::vector<PlacedPart>& parts)
{
    if (parts.size() == 1) {
        return writeElements(parts[0].place, parts[0].part);
    }
    cl::Queue& queue = *join.queue;
    const size_t axis = join.step.get<array::JoinedAxis>().axis;
    Definitions definitions;
    definitions.defineType("RESULT", join.dtype).define("PARTS", static_cast<int64_t>(parts.size()));
    FusedLaunch launch(queue, joinSkeleton, definitions);
    launch.add("global RESULT* restrict result", parts[0].place.node->storage->writeOnDevice(queue));
    launch.add("long rows", countOf(join.shape.part(0, axis)));
    launch.add("long pitch", countOf(join.shape.part(axis, join.shape.size())));
    std::optional<array::FusedExpression> expressions[std::size(slotsOfParts)];
    int64_t groups = 0;
    for (size_t at = 0; at < parts.size(); ++at) {
        array::FusedExpression& elements = expressions[at].emplace(parts[at].part);
        elements.arrange(0, axis);
        elements.narrowPositions();
        groups += divideUp(divideUp(elements.lengths[0], 4) * elements.lengths[1], groupItemsOn(*queue.device()));
        launch.fuse(slotsOfParts[at], &elements).add({"long start_#", at}, parts[at].place.layout.offset);
        launch.add({"long columns_#", at}, elements.lengths[0]).add({"long end_#", at}, groups);
    }
    array::PendingErrors errors;
    launch.run(groups, errors, 0);
    return errors;
}

} // namespace

array::Storage computeJoin(const array::Node& join)
{
    const array::Array all =
        storedIn(join.queue, join.dtype, join.shape, {allocateOn(*join.queue, join.count, join.dtype)});
    array::PendingErrors errors;
    std::vector<PlacedPart> waiting;
    forEachPart(join, [&](const array::Array& part, const array::Layout& place) {
        if (suitsSharing(join, part)) {
            waiting.push_back({all.viewed(place), part});
        } else {
            errors.add(writeElements(all.viewed(place), part), *join.queue);
        }
        if (waiting.size() == std::size(slotsOfParts) || (!waiting.empty() && &part == &join.step.operands.back())) {
            errors.add(writeTogether(join, std::exchange(waiting, {})), *join.queue);
        }
    });
    all.node->storage->errors = errors;
    return std::move(*all.node->storage);
}

} // namespace rindow::kernels
