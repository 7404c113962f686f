#include "array/kernels/shortlist.hpp"

#include "array/kernels/fused_launch.hpp"
#include "array/kernels/order.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton bestOfSegments{
    "best_of_segments",
#include "array/kernels/order.cl"
//
#include "array/kernels/shortlist.cl"
};

// The elements of a segment for each item. With few, ranking outweighs reading; with many, the chosen shares are long.
constexpr int64_t minShare = 32;
constexpr int64_t maxShare = 256;
constexpr int64_t quadsAtOnce = 2;
constexpr int64_t shortlistGroupsPerUnit = 16;
constexpr int64_t usualShortlistItems = 128;

int64_t segmentsOf(const cl::Device& device, int64_t rows, int64_t length, int64_t items)
{
    const int64_t even = divideUp(length, divideUp(enoughGroupsOn(device, shortlistGroupsPerUnit), rows));
    return std::max<int64_t>(length / std::clamp(even, items * minShare, items * maxShare), 1);
}

} // namespace

bool canShortlist(const cl::Device& device, int64_t k)
{
    return worksInGroups(device) && 2 * array::sizeClassOf(std::max<int64_t>(k, 2)) <= groupItemsOn(device);
}

Sorted shortlist(const array::Array& source, int64_t k, bool isDescending)
{
    cl::Queue& queue = *source.queue();
    const cl::Device& device = *queue.device();
    const Order order(source.dtype(), isDescending);
    const int64_t whole = source.shape()[source.shape().size() - 1];
    const int64_t rows = source.count() / whole;
    const int64_t items = std::min(std::max({powerOfTwoFor(whole / minShare, usualShortlistItems),
                                             4 * array::sizeClassOf(k), warpItemsOn(device)}),
                                   groupItemsOn(device));
    // Later passes may take another kernel, so the size class alone decides whether there are any.
    const bool isOnePass = segmentsOf(device, array::sizeClassOf(rows), array::sizeClassOf(whole), items) == 1;
    // A row's segments are listed in their order, which leaves ties to the lower index.
    for (Sorted list{source, {}};;) {
        array::FusedExpression elements(list.values);
        elements.arrange(0, elements.shape.size() - 1);
        const int64_t length = elements.lengths[0];
        const bool isFirst = !list.indexes.node;
        const int64_t segments =
            isOnePass ? 1 : std::max<int64_t>(segmentsOf(device, rows, length, items), isFirst ? 2 : 1);
        const array::Shape shape{rows, segments * k};
        const cl::MemoryPtr values = allocateOn(queue, countOf(shape), source.dtype());
        const cl::MemoryPtr indexes = allocateOn(queue, countOf(shape), array::int64Type());
        FusedLaunch launch(queue, bestOfSegments, Definitions(order.definitions).define("QUADS", quadsAtOnce), items);
        launch.fuse(Slot::Element, &elements).add("global Key* values", values).add("global long* indexes", indexes);
        launch.add("global const long* earlier", isFirst ? indexes : list.indexes.node->storage->memory);
        launch.add("long hasEarlier", isFirst ? 0 : 1).add("long length", length).add("long k", k);
        launch.add("long segments", segments).add("long run", length / segments);
        array::PendingErrors errors;
        launch.addBits("Key flip", order.flip, order.key.size).run(rows * segments, errors);
        Sorted shorter{storedIn(source.queue(), source.dtype(), shape, {values, errors}),
                       storedIn(source.queue(), array::int64Type(), shape, {indexes, errors})};
        if (segments == 1) {
            return shorter;
        }
        list = std::move(shorter);
    }
}

} // namespace rindow::kernels
