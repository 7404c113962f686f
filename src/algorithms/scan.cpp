#include "algorithms/scan.hpp"

#include "algorithms/each.hpp"
#include "algorithms/fused_launch.hpp"

namespace rindow::algorithms {
namespace {

constexpr std::string_view scanSource =
#include "algorithms/warps.cl"
//
#include "algorithms/scan.cl"
    ;
constexpr Skeleton scanTiles{"scan_tiles", scanSource};
constexpr Skeleton scanRuns{"scan_runs", scanSource};

// Rounding errors pile up within a block, and over the blocks or tiles of a segment.
constexpr int64_t scanBlock = 256;
constexpr int64_t scannedBytesOfItem = 60;
constexpr int64_t scanGroupsPerUnit = 32;
constexpr int64_t fewestTilesToSplit = 4;
constexpr int64_t fewestForTiles = 128;
constexpr int64_t shortestGpuScanRun = 32;
constexpr int64_t scanLanes = 256;

} // namespace

array::Array scan(const array::Array& source, size_t first, size_t last, const Reduction& reduction)
{
    cl::Queue& queue = *source.queue();
    const cl::Device& device = *queue.device();
    const array::Shape& shape = source.shape();
    const int64_t outer = countOf(shape.part(0, first));
    const int64_t length = countOf(shape.part(first, last));
    const int64_t inner = countOf(shape.part(last, shape.size()));
    array::Recipe recipe = recipeFor(source, nullptr, reduction.combine);
    inner != 1 ? recipe.arrange(first, last) : recipe.arrange(0, first);

    const cl::DType& working = reduction.workingType(source.dtype());
    const bool inGroups = worksInGroups(device);
    const bool isTiled = inGroups && inner == 1 && length >= fewestForTiles;
    const int64_t itemsOfTile = scannedBytesOfItem / std::max<int64_t>(working.size, 4);
    const int64_t lanes = inGroups || inner == 1 ? 1 : scanLanes;
    const int64_t lines = outer * divideUp(inner, lanes);
    const int64_t step = isTiled ? groupItemsOn(device) * itemsOfTile : scanBlock;
    const int64_t enough = enoughGroupsOn(device, scanGroupsPerUnit) * (isTiled ? 1 : groupItemsOn(device));
    const int64_t even = std::min(divideUp(length, divideUp(enough, lines)), step * scanBlock);
    const int64_t run = isTiled
                            ? roundUp(length < step * fewestTilesToSplit ? length : even, step)
                            : std::max(even, inGroups ? shortestGpuScanRun : shortestCpuRun / std::min(inner, lanes));
    const int64_t segments = divideUp(length, run);

    // Only -0.0 leaves the sign of a zero alone.
    const bool addsFloats = reduction.kind == Reduction::Kind::Sum && working.isFloating();
    const uint64_t neutral = addsFloats ? bytesOfNumber(-0.0, working) : reduction.neutral(working);
    const auto pass = [&](const cl::DType& dtype, const array::Shape& given, const array::Array* carries,
                          bool isTotals) {
        array::Storage result{allocateOn(queue, countOf(given), dtype)};
        FusedLaunch launch(queue, isTiled ? scanTiles : scanRuns,
                           join({reduction.definitions(working), defineType("RESULT", dtype),
                                 define("ITEMS", itemsOfTile), define("LANES", lanes), define("BLOCK", scanBlock),
                                 inner != 1 ? "#define ACROSS\n" : "", isTotals ? "#define TOTALS\n" : ""}),
                           &recipe, reduction.combine);
        launch.add(result.memory);
        (carries != nullptr ? launch.add(*carries) : launch.add(result.memory)).add(outer).add(length).add(inner);
        launch.add(segments).add(run).addBytes(&neutral, working.size);
        if (isTiled) {
            launch.run(lines * segments, result.doubts);
        } else {
            const int64_t batch = batchOn(device, lines * segments, std::min(run, length) * std::min(inner, lanes));
            launch.add(batch).run(divideUp(lines * segments, batch * groupItemsOn(device)), result.doubts);
        }
        return storedIn(source.queue(), dtype, given, std::move(result));
    };
    if (segments == 1) {
        return pass(*reduction.dtype, shape, nullptr, false);
    }
    // With the dtypes of the usual case, the totals need no kernels of their own.
    Reduction ofTotals = reduction;
    ofTotals.dtype = source.dtype().size == working.size ? &source.dtype() : &working;
    const array::Array carries = scan(pass(*ofTotals.dtype, {outer, segments, inner}, nullptr, true), 1, 2, ofTotals);
    return pass(*reduction.dtype, shape, &carries, false);
}

array::Array runningTotals(const array::Array& counts)
{
    return scan(counts, 0, counts.shape().size(), {Reduction::Kind::Sum, &array::int64Type()});
}

} // namespace rindow::algorithms
