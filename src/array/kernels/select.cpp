#include "array/kernels/select.hpp"

#include "array/kernels/fetch.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/kernels/scan.hpp"

#include <cstring>

namespace rindow::kernels {
namespace {

constexpr std::string_view selectSource =
#include "array/kernels/warps.cl"
//
#include "array/kernels/select.cl"
    ;
constexpr Skeleton countKept{"count_kept", selectSource};
constexpr Skeleton writeKept{"write_kept", selectSource};

constexpr int64_t selectingGroupsPerUnit = 128;
constexpr int64_t selectedAtOnce = 4;
// Of a group, which must not run for long.
constexpr int64_t maxSelectedRun = 1 << 24;

} // namespace

array::Array keptWhere(const array::Array& mask, const array::Array& source)
{
    cl::Queue& queue = *mask.queue();
    const cl::Device& device = *queue.device();
    const int64_t count = mask.count();
    array::Storage kept;
    if (source.node->storage) {
        kept.errors = source.node->storage->errors;
    }
    int64_t total = 0;
    if (count == 0) {
        kept.memory = allocateOn(queue, 0, source.dtype());
        return storedIn(mask.queue(), source.dtype(), {0}, std::move(kept));
    }
    array::FusedExpression holds(mask);
    array::FusedExpression values(source);
    holds.arrange(0, 0);
    values.arrange(0, 0);
    const int64_t warps = groupItemsOn(device) / warpItemsOn(device);
    const int64_t even = divideUp(count, enoughGroupsOn(device, selectingGroupsPerUnit) * warps);
    const int64_t run = roundUp(std::min(even, maxRunOn(device, maxSelectedRun) / warps),
                                worksInGroups(device) ? warpItemsOn(device) * selectedAtOnce : minCpuRun);
    const int64_t groups = divideUp(count, run * warps);
    Definitions definitions = Definitions().define("ITEMS", selectedAtOnce);

    array::Storage counts{allocateOn(queue, groups * warps, array::int64Type())};
    FusedLaunch counting(queue, countKept, definitions);
    counting.fuse(Slot::Element, &holds).add("global long* restrict counts", counts.memory);
    counting.add("long count", count).add("long run", run).run(groups, counts.errors);
    const array::Array ends =
        runningTotals(storedIn(mask.queue(), array::int64Type(), {groups * warps}, std::move(counts)));
    std::memcpy(&total, fetch(ends.viewed({{}, {}, ends.count() - 1})).data(), sizeof(total));

    kept.memory = allocateOn(queue, total, source.dtype());
    if (total != 0) {
        FusedLaunch launch(queue, writeKept, definitions.defineType("RESULT", source.dtype()));
        launch.fuse(Slot::Element, &holds)
            .fuse(Slot::Other, &values)
            .add("global RESULT* restrict result", kept.memory);
        launch.add("global const long* restrict ends", ends)
            .add("long count", count)
            .add("long run", run)
            .run(groups, kept.errors);
    }
    return storedIn(mask.queue(), source.dtype(), {total}, std::move(kept));
}

} // namespace rindow::kernels
