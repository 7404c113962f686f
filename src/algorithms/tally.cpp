#include "algorithms/tally.hpp"

#include "algorithms/each.hpp"
#include "algorithms/fused_launch.hpp"
#include "algorithms/reduce.hpp"

namespace rindow::algorithms {
namespace {

constexpr Skeleton tallySkeleton{
    "tally",
#include "algorithms/warps.cl"
//
#include "algorithms/tally.cl"
};

constexpr int64_t talliedAtOnce = 16;
constexpr int64_t tallyingGroupsPerUnit = 14;
// Fewer would only make more kernels.
constexpr int64_t fewestLocalBins = 256;
constexpr int64_t tallyingLocalBytes = 32768;
constexpr int64_t mostCpuBins = 1 << 22;
constexpr int64_t mostCopiedBins = 8192;
constexpr int64_t copiesOfBins = 4;
// A group counts in 32 bits, and the rounding errors of its sums pile up.
constexpr int64_t longestTalliedRun = 1 << 22;

int64_t localBytesForBins(const cl::Device& device)
{
    return static_cast<int64_t>(device.localBytes) > tallyingLocalBytes
               ? tallyingLocalBytes
               : powerOfTwoFor(static_cast<int64_t>(device.localBytes)) / 4;
}

array::Array tally(const array::Array& keys, int64_t bins, const array::Recipe& ofKeys, const array::Recipe* ofValues,
                   const Reduction& reduction, const cl::DType& working, const GreatestKey* greatest)
{
    cl::Queue& queue = *keys.queue();
    const cl::Device& device = *queue.device();
    const bool inGroups = worksInGroups(device);
    const int64_t localBins = powerOfTwoFor(std::max(bins, fewestLocalBins));
    const int64_t warps = std::max<int64_t>(localBytesForBins(device) / (localBins * working.size), 1);
    const int64_t items =
        ofValues != nullptr ? std::min(warps * warpItemsOn(device), groupItemsOn(device)) : groupItemsOn(device);
    const int64_t copies = !inGroups && bins <= mostCopiedBins ? copiesOfBins : 1;
    const int64_t even = std::min(divideUp(keys.count(), enoughGroupsOn(device, tallyingGroupsPerUnit)),
                                  longestRunOn(device, longestTalliedRun) * items / groupItemsOn(device));
    const int64_t run = roundUp(std::max(even, 4 * bins), inGroups ? items * talliedAtOnce : shortestCpuRun);
    const int64_t groups = divideUp(keys.count(), run);

    array::Storage parts{allocateOn(queue, groups * copies * bins, working)};
    const uint64_t neutral = reduction.neutral(working);
    FusedLaunch launch(queue, tallySkeleton,
                       join({ofValues != nullptr ? reduction.definitions(working) : "", define("ITEMS", talliedAtOnce),
                             greatest != nullptr ? "#define NOTES_GREATEST\n" : "",
                             inGroups ? define("BIN_BITS", bitsFor(localBins - 1)) : ""}),
                       &ofKeys, ofValues, items);
    launch.add(parts.memory).add(keys.count()).add(run).add(bins).addBytes(&neutral, working.size);
    if (greatest != nullptr) {
        launch.add(greatest->word).add(greatest->known);
    }
    (inGroups ? launch : launch.add(copies)).run(groups, parts.doubts);
    return storedIn(
        keys.queue(), *reduction.dtype, {bins},
        reduce(storedIn(keys.queue(), working, {groups * copies, bins}, std::move(parts)), 0, 1, reduction));
}

} // namespace

int64_t mostBinsOn(const cl::Device& device, int64_t count)
{
    return worksInGroups(device) ? localBytesForBins(device) / int64_t{sizeof(int64_t)}
                                 : std::clamp(count, mostCopiedBins, mostCpuBins);
}

array::Array countByKey(const array::Array& keys, int64_t bins, const GreatestKey* greatest)
{
    array::Recipe recipe = recipeFor(keys);
    recipe.arrange(0, 0);
    return tally(keys, bins, recipe, nullptr, {Reduction::Kind::Sum, &array::int64Type()}, array::int64Type(),
                 greatest);
}

array::Array reduceByKey(const array::Array& keys, const array::Array& values, int64_t bins, const Reduction& reduction,
                         const GreatestKey* greatest)
{
    auto [ofKeys, ofValues] = recipesFor(keys, values);
    ofKeys.arrange(0, 0);
    ofValues.arrange(0, 0);
    return tally(keys, bins, ofKeys, &ofValues, reduction, reduction.workingType(values.dtype()), greatest);
}

} // namespace rindow::algorithms
