#include "array/kernels/fused_launch.hpp"
#include "array/signals/direct.hpp"

namespace rindow::signals {
namespace {

constexpr kernels::Skeleton convolveSkeleton{
    "convolve",
#include "array/signals/direct_groups.cl"
};

constexpr int64_t resultsOfItem = 8;
constexpr int64_t maxTapsDown = 8;
constexpr int64_t maxItemsAcross = 64;

} // namespace

array::Array convolveInGroups(const Stencil& stencil, const array::Array& signal, const array::Array& taps)
{
    using kernels::divideUp;
    cl::Queue& queue = *signal.queue();
    const cl::DType& dtype = signal.dtype();
    const auto [layers, rows, columns] = stencil.results;
    const int64_t items = kernels::groupItemsOn(*queue.device());
    const bool goesDown = rows >= resultsOfItem;
    const int64_t across = goesDown ? kernels::powerOfTwoFor(columns, std::min(items, maxItemsAcross)) : items;
    const int64_t tilesAcross = divideUp(columns, across * (goesDown ? 1 : resultsOfItem));
    const int64_t tilesDown = divideUp(rows, items / across * (goesDown ? resultsOfItem : 1));
    const bool isNarrow =
        std::max(signal.node->count, stencil.count()) + taps.node->count * stencil.step < INT32_MAX / 4;

    kernels::Definitions definitions;
    definitions.defineType("NUMBER", dtype).defineText("INDEX", isNarrow ? "int" : "long");
    definitions.define("EACH", resultsOfItem)
        .define("IS_FLOAT", dtype.isFloating() ? 1 : 0)
        .define("GOES_DOWN", goesDown ? 1 : 0);
    definitions.define("TAPS_DOWN", goesDown ? kernels::powerOfTwoFor(stencil.taps[1], maxTapsDown) : 1);
    array::Storage result{kernels::allocateOn(queue, stencil.count(), dtype)};
    kernels::FusedLaunch launch(queue, convolveSkeleton, definitions);
    launch.add("global const NUMBER* restrict signal", signal).add("long signalOffset", signal.layout.offset);
    launch.add("global const NUMBER* restrict taps", taps).add("long tapsOffset", taps.layout.offset);
    for (size_t axis = 0; axis < 3; ++axis) {
        launch.add({"long length#", axis}, stencil.signal[axis]).add({"long taps#", axis}, stencil.taps[axis]);
        launch.add({"long results#", axis}, stencil.results[axis]).add({"long first#", axis}, stencil.first[axis]);
    }
    launch.add("long tapStep", stencil.step).add("long across", across);
    launch.add("long tilesAcross", tilesAcross).add("long tilesDown", tilesDown);
    launch.add("global NUMBER* restrict result", result.memory);
    launch.run(tilesAcross * tilesDown * layers, result.errors, stencil.terms());
    for (const array::Array* side : {&signal, &taps}) {
        side->node->storage->awaitIfShared(queue);
    }
    return storedIn(signal.queue(), dtype, {stencil.count()}, std::move(result));
}

} // namespace rindow::signals
