#include "array/kernels/top_k.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view topSource =
#include "array/kernels/warps.cl"
//
#include "array/kernels/order.cl"
//
#include "array/kernels/top_k.cl"
    ;
constexpr Skeleton bestOfChunks{"best_of_chunks", topSource};
constexpr Skeleton siftRuns{"sift_runs", topSource};
constexpr Skeleton readChunks{"read_chunks", topSource};

constexpr int64_t comparedAtOnce = 8;

// A core prunes its candidates once it has so many for each that it keeps.
constexpr int64_t candidatesPerTop = 3;
constexpr int64_t minCandidates = 16;
// It takes so many elements at a time, and may look at a few vectors past them.
constexpr int64_t siftedAtOnce = 256;
// In a long row, narrow keys come in as many bytes.
constexpr int64_t siftedBytesOfLongRow = 1024;
constexpr int64_t minLongSiftedRow = 1 << 13;
constexpr int64_t spareCandidates = 32;
// In shorter segments, too much would be left to choose from.
constexpr int64_t minSiftedPerTop = 16;
// Places within one are counted in 32 bits.
constexpr int64_t maxSiftedRun = 1 << 30;

int64_t siftedSegmentsOf(const array::Array& source, int64_t k)
{
    const int64_t length = source.shape()[source.shape().size() - 1];
    const int64_t wanted = std::max(divideUp(enoughGroupsOn(*source.queue()->device(), 0), source.count() / length),
                                    divideUp(length, maxSiftedRun));
    return std::clamp<int64_t>(length / std::max(minSiftedPerTop * k, minCpuRun), 1, wanted);
}

} // namespace

int64_t scratchOfSifting(const array::Array& source, int64_t k)
{
    return siftedSegmentsOf(source, k) * candidatesPerTop * k;
}

ChunkedRows::ChunkedRows(const array::Array& source, bool isDescending)
    : source_(source), order_(source.dtype(), isDescending), expression_(source)
{
    expression_.arrange(0, source.shape().size() - 1);
    if (!worksInGroups(*source.queue()->device())) {
        expression_.vectoriseStrides();
    }
}

array::Array ChunkedRows::bestKeys(int64_t size) const
{
    cl::Queue& queue = *source_.queue();
    const cl::Device& device = *queue.device();
    const auto [length, rows, unused] = expression_.lengths;
    const int64_t chunks = divideUp(length, size);
    const int64_t team = powerOfTwoFor(size / comparedAtOnce, warpItemsOn(device));
    array::Storage bests{allocateOn(queue, rows * chunks, order_.key)};
    FusedLaunch launch(queue, bestOfChunks, Definitions(order_.definitions).define("ITEMS", comparedAtOnce));
    launch.fuse(Slot::Element, &expression_).add("global Key* restrict bests", bests.memory);
    launch.add("long rows", rows).add("long length", length).add("long chunks", chunks).add("long size", size);
    launch.addBits("Key flip", order_.flip, order_.key.size).add("long teamItems", team);
    launch.run(divideUp(rows * chunks * team, groupItemsOn(device)), bests.errors);
    return storedIn(source_.queue(), order_.key, {rows, chunks}, std::move(bests));
}

ChunkedRows::Sifted ChunkedRows::sifted(int64_t k) const
{
    cl::Queue& queue = *source_.queue();
    const auto [length, rows, unused] = expression_.lengths;
    const int64_t segments = siftedSegmentsOf(source_, k);
    const int64_t tasks = rows * segments;
    const int64_t batch = batchOn(*queue.device(), tasks, length / segments);
    const int64_t groups = divideUp(tasks, batch);
    const int64_t most = std::max(candidatesPerTop * k, minCandidates);
    const int64_t block = std::max<int64_t>(
        siftedAtOnce, array::sizeClassOf(length) >= minLongSiftedRow ? siftedBytesOfLongRow / order_.key.size : 0);
    const int64_t room = roundUp(most + block + spareCandidates, spareCandidates);
    array::Storage keys{allocateOn(queue, tasks * k, order_.key)};
    const cl::MemoryPtr places = allocateOn(queue, tasks * k, array::int64Type());
    FusedLaunch launch(queue, siftRuns, Definitions(order_.definitions).define("BLOCK", block));
    launch.fuse(Slot::Element, &expression_).addBits("Key flip", order_.flip, order_.key.size);
    launch.add("global Key* restrict spareKeys", allocateOn(queue, groups * room, order_.key));
    launch.add("global uint* restrict sparePlaces",
               allocateOn(queue, groups * room, cl::dtypeOf(cl::DTypeCode::Uint32)));
    launch.add("global Key* restrict bestKeys", keys.memory).add("global long* restrict bestPlaces", places);
    launch.add("long length", length).add("long segments", segments).add("long run", length / segments);
    launch.add("long k", k).add("long most", most).add("long room", room).add("long tasks", tasks);
    launch.add("long batch", batch).run(groups, keys.errors);
    const array::Shape shape{rows, segments * k};
    const array::Array ofPlaces = storedIn(source_.queue(), array::int64Type(), shape, {places, keys.errors});
    return {storedIn(source_.queue(), order_.key, shape, std::move(keys)), ofPlaces};
}

array::Array ChunkedRows::read(const array::Array& chosen, int64_t size, const cl::DType& dtype, bool givesKeys) const
{
    cl::Queue& queue = *source_.queue();
    const auto [length, rows, unused] = expression_.lengths;
    const int64_t count = chosen.count() * size;
    const int64_t batch = batchOn(*queue.device(), count, 1);
    array::Storage result{allocateOn(queue, count, dtype)};
    FusedLaunch launch(queue, readChunks, order_.definitions);
    launch.fuse(Slot::Element, &expression_).add("global Key* restrict result", result.memory);
    launch.add("global const long* restrict chosen", chosen).add("long count", count).add("long length", length);
    launch.add("long k", chosen.count() / rows).add("long sizeBits", bitsFor(size - 1));
    launch.addBits("Key flip", order_.flip, order_.key.size)
        .add("long givesKeys", givesKeys ? 1 : 0)
        .add("long batch", batch);
    launch.run(divideUp(count, groupItemsOn(*queue.device()) * batch), result.errors);
    return storedIn(source_.queue(), dtype, {rows, count / rows}, std::move(result));
}

} // namespace rindow::kernels
