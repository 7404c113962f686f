#include "array/kernels/search.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton searchSkeleton{
    "search_sorted",
#include "array/kernels/search.cl"
};

constexpr int64_t searchesOfCore = 64;

} // namespace

array::Array countLess(const array::Array& sorted, const array::Array& values)
{
    cl::Queue& queue = *sorted.queue();
    array::FusedExpression sought(values);
    array::FusedExpression ordered(sorted);
    sought.arrange(0, 0);
    ordered.arrange(0, 0);
    const int64_t batch = batchOn(*queue.device(), values.count(), bitsFor(sorted.count()));
    array::Storage result{allocateOn(queue, values.count(), array::int64Type())};
    FusedLaunch launch(queue, searchSkeleton,
                       Definitions()
                           .defineType("VALUE", values.dtype())
                           .define("TOGETHER", worksInGroups(*queue.device()) ? 1 : searchesOfCore));
    launch.fuse(Slot::Element, &sought).fuse(Slot::Other, &ordered).add("global long* restrict result", result.memory);
    launch.add("long count", values.count()).add("long length", sorted.count()).add("long batch", batch);
    launch.run(divideUp(values.count(), groupItemsOn(*queue.device()) * batch), result.errors);
    return storedIn(sorted.queue(), array::int64Type(), values.shape(), std::move(result));
}

} // namespace rindow::kernels
