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
constexpr Skeleton readChunks{"read_chunks", topSource};

constexpr int64_t comparedAtOnce = 8;

} // namespace

ChunkedRows::ChunkedRows(const array::Array& source, bool isDescending)
    : source_(source), order_(source.dtype(), isDescending), expression_(source)
{
    expression_.arrange(0, source.shape().size() - 1);
}

array::Array ChunkedRows::bestKeys(int64_t size) const
{
    cl::Queue& queue = *source_.queue();
    const cl::Device& device = *queue.device();
    const auto [length, rows, unused] = expression_.lengths;
    const int64_t chunks = divideUp(length, size);
    const int64_t team = powerOfTwoFor(size / comparedAtOnce, warpItemsOn(device));
    const int64_t batch = batchOn(device, rows * chunks, size);
    array::Storage bests{allocateOn(queue, rows * chunks, order_.key)};
    FusedLaunch launch(queue, bestOfChunks, Definitions(order_.definitions).define("ITEMS", comparedAtOnce));
    launch.fuse(Slot::Element, &expression_).add("global Key* restrict bests", bests.memory);
    launch.add("long rows", rows).add("long length", length).add("long chunks", chunks).add("long size", size);
    launch.addBits("Key flip", order_.flip, order_.key.size).add("long teamItems", team).add("long batch", batch);
    launch.run(divideUp(rows * chunks * team, groupItemsOn(device) * batch), bests.errors);
    return storedIn(source_.queue(), order_.key, {rows, chunks}, std::move(bests));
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
