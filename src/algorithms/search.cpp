#include "algorithms/search.hpp"

#include "algorithms/each.hpp"
#include "algorithms/fused_launch.hpp"

namespace rindow::algorithms {
namespace {

constexpr Skeleton searchSkeleton{
    "search_sorted",
#include "algorithms/search.cl"
};

} // namespace

array::Array countLess(const array::Array& sorted, const array::Array& values)
{
    cl::Queue& queue = *sorted.queue();
    // An error must not go unseen because no search comes by.
    if (sorted.node->mayFail()) {
        evaluate(*sorted.node);
    }
    auto [sought, ordered] = recipesFor(values, sorted);
    sought.arrange(0, 0);
    ordered.arrange(0, 0);
    const int64_t batch = batchOn(*queue.device(), values.count(), bitsFor(sorted.count()));
    array::Storage result{allocateOn(queue, values.count(), array::int64Type())};
    FusedLaunch launch(queue, searchSkeleton, defineType("VALUE", values.dtype()), &sought, &ordered);
    launch.add(result.memory).add(values.count()).add(sorted.count()).add(batch);
    launch.run(divideUp(values.count(), groupItemsOn(*queue.device()) * batch), result.doubts);
    return storedIn(sorted.queue(), array::int64Type(), values.shape(), std::move(result));
}

} // namespace rindow::algorithms
