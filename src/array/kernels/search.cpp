#include "array/kernels/search.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton searchSkeleton{
    "search_sorted",
#include "array/kernels/search.cl"
};

} // namespace

array::Array countLess(const array::Array& sorted, const array::Array& values)
{
    cl::Queue& queue = *sorted.queue();
    // An error must not go unseen because no search comes by.
    if (sorted.node->mayFail()) {
        evaluate(*sorted.node);
    }
    auto [sought, ordered] = fuseBoth(values, sorted);
    sought.arrange(0, 0);
    ordered.arrange(0, 0);
    const int64_t batch = batchOn(*queue.device(), values.count(), bitsFor(sorted.count()));
    array::Storage result{allocateOn(queue, values.count(), array::int64Type())};
    FusedLaunch launch(queue, searchSkeleton, defineType("VALUE", values.dtype()), &sought, &ordered);
    launch.add(result.memory).add(values.count()).add(sorted.count()).add(batch);
    launch.run(divideUp(values.count(), groupItemsOn(*queue.device()) * batch), result.errors);
    return storedIn(sorted.queue(), array::int64Type(), values.shape(), std::move(result));
}

} // namespace rindow::kernels
