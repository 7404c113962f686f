#include "array/kernels/slide.hpp"

#include "array/kernels/fused_launch.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton slideSkeleton{
    "slide_windows",
#include "array/kernels/slide.cl"
};

// It is odd, so that the items of a warp read different banks of local memory.
constexpr int64_t windowsOfItem = 7;

} // namespace

bool canSlide(const cl::Device& device, int64_t length)
{
    const int64_t tile = groupItemsOn(device) * windowsOfItem;
    return worksInGroups(device) && array::sizeClassOf(length) >= tile / 2 &&
           (tile + maxSlidingTaps) * sizeof(int64_t) < device.localBytes;
}

array::Array slidingTotals(const array::Array& source, size_t axis, int64_t taps, Reduction::Kind kind)
{
    cl::Queue& queue = *source.queue();
    const Reduction reduction{kind, &source.dtype()};
    array::Shape shape = source.shape();
    shape[axis] -= taps - 1;
    array::FusedExpression expression(source);
    expression.arrange(0, axis);
    const int64_t tiles = divideUp(shape[axis], groupItemsOn(*queue.device()) * windowsOfItem);
    array::Storage result{allocateOn(queue, countOf(shape), source.dtype())};
    Definitions definitions = reduction.definitions(reduction.workingType(source.dtype()));
    definitions.defineType("RESULT", source.dtype()).define("EACH", windowsOfItem).define("MAX_TAPS", maxSlidingTaps);
    definitions.define("SHARES", array::sizeClassOf(taps) > windowsOfItem + 1 ? 1 : 0);
    definitions.defineIf(kind == Reduction::Kind::Sum && source.dtype().isFloating(), "COMPENSATED");
    FusedLaunch launch(queue, slideSkeleton, definitions);
    launch.fuse(Slot::Element, &expression).add("global RESULT* restrict result", result.memory);
    launch.add("long windows", shape[axis]).add("long taps", taps).add("long tiles", tiles);
    launch.run(tiles * expression.lengths[1], result.errors);
    return storedIn(source.queue(), source.dtype(), shape, std::move(result));
}

} // namespace rindow::kernels
