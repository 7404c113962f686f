#include "array/kernels/reduce_by_key.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fixed_point_sums.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/kernels/reduce.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view keyedSource =
#include "array/kernels/warps.cl"
//
#include "array/kernels/reduce_by_key.cl"
    ;
constexpr Skeleton keyedSkeleton{"reduce_by_key", keyedSource};
constexpr Skeleton countingSkeleton{"count_by_key", keyedSource};

constexpr int64_t keysAtOnce = 16;
constexpr int64_t keyedGroupsPerUnit = 14;
// Fewer would only make more kernels.
constexpr int64_t minLocalBins = 256;
constexpr int64_t keyedLocalBytes = 32768;
constexpr int64_t maxCpuBins = 1 << 22;
// Many of those counts stay in the cache of a large GPU.
constexpr int64_t maxSharedBins = 1 << 25;
constexpr int64_t localSlotBits = 10;
constexpr int64_t keysOfCountingItem = 8;
constexpr int64_t maxCopiedBins = 8192;
constexpr int64_t copiesOfBins = 4;
// A group counts in 32 bits, and the rounding errors of its sums pile up.
constexpr int64_t maxKeyedRun = 1 << 22;

int64_t localBytesForBins(const cl::Device& device)
{
    return static_cast<int64_t>(device.localBytes) > keyedLocalBytes
               ? keyedLocalBytes
               : powerOfTwoFor(static_cast<int64_t>(device.localBytes)) / 4;
}

array::Array reduceInBins(const array::Array& keys, int64_t bins, const array::FusedExpression& ofKeys,
                          const array::FusedExpression* ofValues, const Reduction& reduction, const cl::DType& working,
                          const GreatestKey* greatest)
{
    cl::Queue& queue = *keys.queue();
    const cl::Device& device = *queue.device();
    const bool inGroups = worksInGroups(device);
    const int64_t localBins = powerOfTwoFor(std::max(bins, minLocalBins));
    const int64_t warps = std::max<int64_t>(localBytesForBins(device) / (localBins * working.size), 1);
    const int64_t items =
        ofValues != nullptr ? std::min(warps * warpItemsOn(device), groupItemsOn(device)) : groupItemsOn(device);
    const int64_t copies = !inGroups && bins <= maxCopiedBins ? copiesOfBins : 1;
    const int64_t even = std::min(divideUp(keys.count(), enoughGroupsOn(device, keyedGroupsPerUnit)),
                                  maxRunOn(device, maxKeyedRun) * items / groupItemsOn(device));
    // Bins are cleared and merged far sooner than as many keys find theirs, so no core stays idle to spare that.
    const int64_t ofCore = std::max(divideUp(keys.count(), static_cast<int64_t>(device.computeUnits)), bins / 2);
    const int64_t leastRun = inGroups ? 4 * bins : std::min(4 * bins, ofCore);
    const int64_t run = roundUp(std::max(even, leastRun), inGroups ? items * keysAtOnce : minCpuRun);
    const int64_t groups = divideUp(keys.count(), run);

    array::Storage parts{allocateOn(queue, groups * copies * bins, working)};
    const uint64_t neutral = reduction.neutral(working);
    Definitions definitions = ofValues != nullptr ? reduction.definitions(working) : Definitions();
    definitions.define("ITEMS", keysAtOnce).defineIf(greatest != nullptr, "NOTES_GREATEST");
    FusedLaunch launch(queue, keyedSkeleton, definitions.define("BIN_BITS", inGroups ? bitsFor(localBins - 1) : 0),
                       items);
    launch.fuse(Slot::Element, &ofKeys).fuse(Slot::Other, ofValues).add("global Value* restrict parts", parts.memory);
    launch.add("long count", keys.count()).add("long run", run).add("long bins", bins).add("long copies", copies);
    if (greatest != nullptr) {
        launch.add("global uint* greatest", greatest->word.node->storage->writeOnDevice(queue))
            .add("long known", greatest->known);
    }
    launch.addBits("Value neutral", neutral, working.size).run(groups, parts.errors);
    return storedIn(
        keys.queue(), *reduction.dtype, {bins},
        reduce(storedIn(keys.queue(), working, {groups * copies, bins}, std::move(parts)), 0, 1, reduction));
}

array::Array countInSharedBins(const array::Array& keys, int64_t bins, const array::FusedExpression& ofKeys)
{
    const cl::QueuePtr& queue = keys.queue();
    const cl::Device& device = *queue->device();
    const cl::DType& dtype = cl::dtypeOf(cl::DTypeCode::Uint32);
    array::Storage counts{zerosOn(*queue, bins, dtype)};
    const int64_t even = divideUp(keys.count(), enoughGroupsOn(device, keyedGroupsPerUnit));
    const int64_t run =
        roundUp(std::min(even, maxRunOn(device, maxKeyedRun)), groupItemsOn(device) * keysOfCountingItem);
    FusedLaunch launch(*queue, countingSkeleton,
                       Definitions().define("ITEMS", keysOfCountingItem).define("BIN_BITS", localSlotBits));
    launch.fuse(Slot::Element, &ofKeys).add("global uint* counts", counts.memory).add("long count", keys.count());
    launch.add("long run", run).add("long bins", bins).run(divideUp(keys.count(), run), counts.errors);
    return storedIn(queue, dtype, {bins}, std::move(counts));
}

} // namespace

int64_t maxOwnBinsOn(const cl::Device& device, int64_t count)
{
    return worksInGroups(device) ? localBytesForBins(device) / int64_t{sizeof(int64_t)}
                                 : std::clamp(count, maxCopiedBins, maxCpuBins);
}

int64_t maxBinsOn(const cl::Device& device, int64_t count, const std::optional<Reduction>& reduction)
{
    const int64_t own = maxOwnBinsOn(device, count);
    if (!reduction) {
        return std::max(own, worksInGroups(device) && count <= UINT32_MAX ? std::min(count, maxSharedBins) : 0);
    }
    if (reduction->kind != Reduction::Kind::Sum || !reduction->dtype->isFloating()) {
        return own;
    }
    // A bin adds up to millions of values plainly, which float32 cannot bear.
    return reduction->dtype->code == cl::DTypeCode::Float64 ? std::max(own, maxFixedPointBinsOn(device, count)) : 0;
}

array::Array countByKey(const array::Array& keys, int64_t bins, const GreatestKey* greatest)
{
    array::FusedExpression expression(keys);
    expression.arrange(0, 0);
    const cl::Device& device = *keys.queue()->device();
    // A group's counts take half the room of its values.
    if (worksInGroups(device) && bins > 2 * maxOwnBinsOn(device, keys.count())) {
        return countInSharedBins(keys, bins, expression);
    }
    return reduceInBins(keys, bins, expression, nullptr, {Reduction::Kind::Sum, &array::int64Type()},
                        cl::dtypeOf(worksInGroups(device) ? cl::DTypeCode::Int64 : cl::DTypeCode::Uint32), greatest);
}

array::Array reduceByKey(const array::Array& keys, const array::Array& values, int64_t bins, const Reduction& reduction,
                         const GreatestKey* greatest)
{
    if (bins > maxOwnBinsOn(*keys.queue()->device(), keys.count())) {
        return sumInFixedPoint(keys, values, bins);
    }
    array::FusedExpression ofKeys(keys);
    array::FusedExpression ofValues(values);
    ofKeys.arrange(0, 0);
    ofValues.arrange(0, 0);
    return reduceInBins(keys, bins, ofKeys, &ofValues, reduction, reduction.workingType(values.dtype()), greatest);
}

} // namespace rindow::kernels
