#include "array/kernels/pairs.hpp"

#include "array/graph/complex.hpp"
#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton pairsSkeleton{
    "pairs",
#include "array/kernels/pairs.cl"
};

constexpr int64_t complexesOfItem = 2;

} // namespace

array::Storage computePairs(const array::NodePtr& node)
{
    cl::Queue& queue = *node->queue;
    const cl::Device& device = *queue.device();
    const array::Array first = sideOfPairs(node, 0);
    array::FusedExpression sides(first.shape(), {first, sideOfPairs(node, 1)}, {});
    sides.arrange(0, sides.firstEvenAxis(sides.shape.size()));
    const int64_t count = first.count();
    Definitions definitions;
    definitions.defineType("RESULT", node->dtype);
    int64_t run = complexesOfItem * groupItemsOn(device);
    if (worksInGroups(device)) {
        definitions.define("EACH", complexesOfItem).define("IS_ONE_ROW", sides.lengths[1] == 1 ? 1 : 0);
        definitions.defineText("INDEX", sides.narrowPositions() ? "uint" : "long");
    } else {
        sides.vectoriseStrides();
        run = roundUp(batchOn(device, count, 1), minCpuRun);
    }
    array::Storage result{allocateOn(queue, node->count, node->dtype)};
    FusedLaunch(queue, pairsSkeleton, definitions)
        .fuse(Slot::Element, &sides)
        .add("long columns", sides.lengths[0])
        .add("long count", count)
        .add("long run", run)
        .add("global RESULT* restrict result", result.memory)
        .run(divideUp(count, run), result.errors);
    return result;
}

} // namespace rindow::kernels
