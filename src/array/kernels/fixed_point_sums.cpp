#include "array/kernels/fixed_point_sums.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton fixedPointSkeleton{
    "sum_in_fixed_point",
#include "array/kernels/fixed_point_sums.cl"
};

constexpr int64_t maxFixedPointBins = 1 << 25;
// So many stay in the cache of a large GPU. More are added in slices, each of which reads all the terms.
constexpr int64_t binsOfSlice = 1 << 21;
constexpr int64_t maxSlices = 4;
// With more, the two words of a bin would have fewer bits than a float64.
constexpr int64_t maxFixedPointTerms = int64_t{1} << 31;
// Fewer are copied, so that atomic additions seldom wait for each other.
constexpr int64_t minAddedBins = 1 << 16;
constexpr int64_t termsOfAddingItem = 4;
constexpr int64_t addingGroupsPerUnit = 16;

// As the skeleton counts them.
enum class FixedPointPass : uint8_t { Surveying, Finding, Adding, Ending };

} // namespace

int64_t maxFixedPointBinsOn(const cl::Device& device, int64_t count)
{
    const bool suits = worksInGroups(device) && device.hasDouble && device.hasLongAtomics && count < maxFixedPointTerms;
    const auto fitting = static_cast<int64_t>(device.maxBufferBytes / (2 * sizeof(int64_t)));
    return suits ? std::min({count, maxFixedPointBins, fitting}) : 0;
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
    const cl::MemoryPtr exponents = zerosOn(queue, bins + 2, cl::dtypeOf(cl::DTypeCode::Uint32));
    const cl::MemoryPtr sums = zerosOn(queue, 2 * copies * bins, array::int64Type());
    array::Storage result{allocateOn(queue, bins, dtype)};
    const auto runPass = [&](FixedPointPass pass, int64_t firstBin, int64_t sliceBins) {
        const bool readsTerms = pass != FixedPointPass::Ending;
        FusedLaunch launch(queue, fixedPointSkeleton, Definitions().define("ITEMS", termsOfAddingItem));
        launch.fuse(Slot::Element, &ofKeys, readsTerms).fuse(Slot::Other, &ofTerms, readsTerms);
        launch.add("global uint* exponents", exponents).add("global long* sums", sums);
        launch.add("global double* restrict result", result.memory).add("long pass", static_cast<int64_t>(pass));
        launch.add("long firstBin", firstBin).add("ulong sliceBins", sliceBins);
        launch.add("long count", keys.count()).add("long run", run).add("long bins", bins).add("long copies", copies);
        launch.addBits("int bits", 62 - bitsFor(keys.count()), sizeof(int32_t));
        launch.run(readsTerms ? divideUp(keys.count(), run) : divideUp(bins, items), result.errors);
    };
    runPass(FixedPointPass::Surveying, 0, bins);
    runPass(FixedPointPass::Finding, 0, bins);
    const int64_t ofSlice = divideUp(bins, std::min(divideUp(bins, binsOfSlice), maxSlices));
    for (int64_t first = 0; first < bins; first += ofSlice) {
        runPass(FixedPointPass::Adding, first, std::min(ofSlice, bins - first));
    }
    runPass(FixedPointPass::Ending, 0, bins);
    return storedIn(keys.queue(), dtype, {bins}, std::move(result));
}

} // namespace rindow::kernels
