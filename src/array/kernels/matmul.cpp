#include "array/kernels/matmul.hpp"

#include "array/kernels/elementwise.hpp"
#include "array/kernels/fused_launch.hpp"
#include "array/kernels/reduce.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view matmulSource =
#include "array/kernels/matmul.cl"
    ;
constexpr Skeleton packPanels{"pack_panels", matmulSource};
constexpr Skeleton multiplyPanels{"multiply_panels", matmulSource};

constexpr int64_t multiplyingItems = 128;
constexpr int64_t itemsAcross = 16;
constexpr int64_t rowsOfItem = 8;
constexpr int64_t columnsOfItem = 8;
constexpr int64_t bytesOfStep = 64;
constexpr int64_t rowsOfCore = 6;
constexpr int64_t bytesOfBand = 1 << 18;
// Rounding errors pile up along the depth, and few tiles would leave units idle.
constexpr int64_t maxSplitDepth = 16384;
constexpr int64_t minSplitDepth = 256;
// So many take as long as one step of an elementwise kernel.
constexpr double productsInStep = 8;

struct Tiling {
    Tiling(const cl::Device& device, const cl::DType& dtype)
        : items(std::min(groupItemsOn(device), multiplyingItems)), step(bytesOfStep / dtype.size)
    {
        int64_t vector = 4;
        if (worksInGroups(device)) {
            // Each item must load at least one vector of each side.
            const int64_t across = std::min(items, itemsAcross);
            height = items / across * rowsOfItem;
            width = across * columnsOfItem;
            step /= 2 * (height + width) * bytesOfStep >= static_cast<int64_t>(device.localBytes) ? 2 : 1;
            step = std::max(step, 4 * items / std::min(height, width));
            definitions =
                join({define("ACROSS", across), define("ROWS", rowsOfItem), define("COLUMNS", columnsOfItem)});
        } else {
            vector =
                std::clamp<int64_t>(powerOfTwoFor(static_cast<int64_t>(device.vectorFloats)) * 4 / dtype.size, 2, 16);
            height = rowsOfCore;
            width = 2 * vector;
            definitions = define("ROWS", height) + define("COLUMNS", width);
        }
        definitions += join({defineType("VALUE", dtype), define("STEP", step), define("VECTOR", vector),
                             define("VALUE_BYTES", dtype.size)});
    }

    int64_t items;
    int64_t step;
    int64_t height = 0;
    int64_t width = 0;
    std::string definitions;
};

int64_t matricesIn(const array::Array& side)
{
    return countOf(side.shape().part(0, side.shape().size() - 2));
}

int64_t linesOf(const array::Array& side)
{
    return side.shape()[side.shape().size() - 2];
}

// How one product is cut into tiles, and its depth into splits.
struct Division {
    Division(const array::Array& left, const array::Array& right, const Tiling& tiling)
        : matrices(std::max(matricesIn(left), matricesIn(right))), rows(linesOf(left)), columns(linesOf(right)),
          depth(roundUp(left.shape()[left.shape().size() - 1], tiling.step)),
          tiles(matrices * divideUp(rows, tiling.height) * divideUp(columns, tiling.width)),
          splitDepth(roundUp(std::clamp(divideUp(depth, divideUp(enoughGroupsOn(*left.queue()->device(), 1), tiles)),
                                        minSplitDepth, maxSplitDepth),
                             tiling.step)),
          splits(divideUp(depth, splitDepth))
    {
    }

    int64_t matrices;
    int64_t rows;
    int64_t columns;
    int64_t depth;
    int64_t tiles;
    int64_t splitDepth;
    int64_t splits;
};

// [matrices, panels, depth, width]
array::Array packed(const array::Array& source, const cl::DType& dtype, int64_t width, int64_t step)
{
    cl::Queue& queue = *source.queue();
    const cl::Device& device = *queue.device();
    array::FusedExpression expression = fuse(source);
    expression.arrange(source.shape().size() - 2, source.shape().size() - 1);
    const auto [inner, lines, matrices] = expression.lengths;
    const array::Shape shape{matrices, divideUp(lines, width), roundUp(inner, step), width};
    const int64_t tasks = countOf(shape) / (step * width);
    const int64_t batch = batchOn(device, tasks, step * width);
    array::Storage panels{allocateOn(queue, countOf(shape), dtype)};
    FusedLaunch launch(queue, packPanels,
                       join({defineType("VALUE", dtype), define("STEP", step), define("WIDTH", width)}), &expression);
    launch.add(panels.memory).add(tasks).add(lines).add(inner).add(shape[1]).add(shape[2] / step).add(batch);
    launch.run(worksInGroups(device) ? divideUp(tasks * width, groupItemsOn(device)) : divideUp(tasks, batch),
               panels.errors);
    return storedIn(source.queue(), dtype, shape, std::move(panels));
}

} // namespace

bool fitsBuffers(const array::Array& left, const array::Array& right, const cl::DType& dtype)
{
    const cl::Device& device = *left.queue()->device();
    const Tiling tiling(device, dtype);
    const Division division(left, right, tiling);
    const auto fits = [&](int64_t count, int64_t each) {
        return count <= static_cast<int64_t>(device.maxBufferBytes / dtype.size) / each;
    };
    return fits(matricesIn(left) * roundUp(division.rows, tiling.height), division.depth) &&
           fits(matricesIn(right) * roundUp(division.columns, tiling.width), division.depth) &&
           fits(division.matrices * division.rows * division.columns, division.splits);
}

array::Array multiplyMatrices(const array::Array& left, const array::Array& right, const cl::DType& dtype)
{
    cl::Queue& queue = *left.queue();
    const cl::Device& device = *queue.device();
    const Tiling tiling(device, dtype);
    const array::Array lefts = packed(left, dtype, tiling.height, tiling.step);
    const array::Array rights = packed(right, dtype, tiling.width, tiling.step);
    const auto [matrices, rows, columns, depth, tiles, splitDepth, splits] = Division(left, right, tiling);

    array::Storage result{allocateOn(queue, matrices * splits * rows * columns, dtype)};
    FusedLaunch launch(queue, multiplyPanels, tiling.definitions, nullptr, nullptr, tiling.items);
    launch.add(result.memory).add(lefts).add(rights).add(rows).add(columns).add(depth).add(splits).add(splitDepth);
    for (const array::Array* side : {&lefts, &rights}) {
        launch.add(side->shape()[0] == 1 ? 0 : side->layout.strides[0]);
    }
    if (worksInGroups(device)) {
        const auto products = static_cast<double>(tiles * tiling.height * tiling.width) * static_cast<double>(depth);
        launch.run(tiles * splits, result.errors, products / productsInStep);
    } else {
        const int64_t band = divideUp(bytesOfBand, std::min(depth, splitDepth) * tiling.height * dtype.size);
        const int64_t tasks = matrices * splits * divideUp(lefts.shape()[1], band) * rights.shape()[1];
        const int64_t batch = batchOn(device, tasks, std::min(band, lefts.shape()[1]) * depth);
        launch.add(band).add(tasks).add(batch).run(divideUp(tasks, batch), result.errors);
    }
    if (splits != 1) {
        result = reduce(storedIn(left.queue(), dtype, {matrices, splits, rows * columns}, std::move(result)), 1, 2,
                        {Reduction::Kind::Sum, &dtype});
    }
    return storedIn(left.queue(), dtype, {matrices, rows, columns}, std::move(result));
}

} // namespace rindow::kernels
