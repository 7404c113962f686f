#include "array/kernels/insertion.hpp"

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/order.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton insertionSkeleton{
    "best_by_insertion",
#include "array/kernels/order.cl"
//
#include "array/kernels/insertion.cl"
};

constexpr int64_t maxInsertedSlots = 16;
constexpr int64_t maxInsertedRow = 128;
// For each row. Beyond it a core is quicker sifting or sorting.
constexpr int64_t maxComparedOnCpu = 256;
// With fewer rows than this for each element of one, a GPU is better off sharing a row among items.
constexpr int64_t minRowsPerInserted = 64;
constexpr int64_t insertionLanes = 64;

} // namespace

bool suitsInsertion(const array::Array& source, int64_t k)
{
    const size_t last = source.shape().size() - 1;
    const int64_t length = array::sizeClassOf(source.shape()[last]);
    const int64_t rows = array::sizeClassOf(source.shape().part(0, last));
    const int64_t slots = array::sizeClassOf(k);
    if (slots > maxInsertedSlots || length > maxInsertedRow || 2 * slots > std::max<int64_t>(length, 8)) {
        return false;
    }
    return worksInGroups(*source.queue()->device()) ? rows >= minRowsPerInserted * length
                                                    : slots * length <= maxComparedOnCpu && rows >= insertionLanes;
}

Sorted bestByInsertion(const array::Array& source, int64_t k, bool isDescending)
{
    cl::Queue& queue = *source.queue();
    const cl::Device& device = *queue.device();
    const Order order(source.dtype(), isDescending);
    array::FusedExpression elements(source);
    elements.arrange(0, elements.shape.size() - 1);
    const auto [length, rows, unused] = elements.lengths;
    const int64_t lanes = worksInGroups(device) ? 1 : insertionLanes;
    if (!worksInGroups(device)) {
        elements.vectorisesStrides = true;
    }
    const int64_t batch = roundUp(batchOn(device, rows, length), lanes);
    const cl::MemoryPtr values = allocateOn(queue, rows * k, source.dtype());
    const cl::MemoryPtr indexes = allocateOn(queue, rows * k, array::int64Type());
    FusedLaunch launch(queue, insertionSkeleton,
                       Definitions(order.definitions).define("SLOTS", array::sizeClassOf(k)).define("LANES", lanes));
    launch.fuse(Slot::Element, &elements).addBits("Key flip", order.flip, order.key.size);
    launch.add("global Key* restrict values", values).add("global long* restrict indexes", indexes);
    launch.add("long rows", rows).add("long length", length).add("long k", k).add("long batch", batch);
    array::PendingErrors errors;
    launch.run(divideUp(rows, batch * groupItemsOn(device)), errors);
    return {array::storedIn(source.queue(), source.dtype(), {rows, k}, {values, errors}),
            array::storedIn(source.queue(), array::int64Type(), {rows, k}, {indexes, errors})};
}

} // namespace rindow::kernels
