#include "array/kernels/fixed_point_sums.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton fixedPointSkeleton{
    "sum_in_fixed_point",
#include "array/kernels/fixed_point_sums.cl"
};

// So many stay in the cache of a large GPU.
constexpr int64_t maxFixedPointBins = 1 << 21;
// With more, the two words of a bin would have fewer bits than a float64.
constexpr int64_t maxFixedPointTerms = int64_t{1} << 31;
// Fewer are copied, so that atomic additions seldom wait for each other.
constexpr int64_t minAddedBins = 1 << 16;
constexpr int64_t termsOfAddingItem = 4;
constexpr int64_t addingGroupsPerUnit = 16;

} // namespace

int64_t maxFixedPointBinsOn(const cl::Device& device, int64_t count)
{
    const bool suits = worksInGroups(device) && device.hasDouble && device.hasLongAtomics && count < maxFixedPointTerms;
    return suits ? std::min(count, maxFixedPointBins) : 0;
}

array::Array sumInFixedPoint(const array::Array& keys, const array::Array& terms, int64_t bins)
{
    cl::Queue& queue = *keys.queue();
    const cl::Device& device = *queue.device();
    array::FusedExpression ofKeys(keys);
    array::FusedExpression ofTerms(terms);
    ofKeys.arrange(0, 0);
    ofTerms.arrange(0, 0);
    const int64_t items = groupItemsOn(device);
    const int64_t copies = divideUp(minAddedBins, bins);
    const int64_t even = divideUp(keys.count(), enoughGroupsOn(device, addingGroupsPerUnit));
    const int64_t run = roundUp(maxRunOn(device, even), items * termsOfAddingItem);
    const cl::DType& dtype = cl::dtypeOf(cl::DTypeCode::Float64);
    const cl::MemoryPtr exponents = zerosOn(queue, bins, cl::dtypeOf(cl::DTypeCode::Uint32));
    const cl::MemoryPtr sums = zerosOn(queue, 2 * copies * bins, array::int64Type());
    array::Storage result{allocateOn(queue, bins, dtype)};
    for (const int64_t pass : {0, 1, 2}) {
        const bool readsTerms = pass < 2;
        FusedLaunch launch(queue, fixedPointSkeleton, Definitions().define("ITEMS", termsOfAddingItem));
        launch.fuse(Slot::Element, &ofKeys, readsTerms).fuse(Slot::Other, &ofTerms, readsTerms);
        launch.add("global uint* exponents", exponents).add("global long* sums", sums);
        launch.add("global double* restrict result", result.memory).add("long pass", pass);
        launch.add("long count", keys.count()).add("long run", run).add("long bins", bins).add("long copies", copies);
        launch.addBits("int bits", 62 - bitsFor(keys.count()), sizeof(int32_t));
        launch.run(readsTerms ? divideUp(keys.count(), run) : divideUp(bins, items), result.errors);
    }
    return storedIn(keys.queue(), dtype, {bins}, std::move(result));
}

} // namespace rindow::kernels
