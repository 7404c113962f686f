#include "array/kernels/matmul.hpp"

#include "array/kernels/reduce.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view matmulSource =
#include "array/kernels/reductions.cl"
//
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
// So many products take as long as one step of an elementwise kernel.
constexpr double productsInStep = 8;
// Packed panels may be so many times as large as the operands and the result.
constexpr int64_t maxPadding = 2;
constexpr int64_t negligibleScratch = 1 << 18;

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
            definitions.define("ACROSS", across).define("ROWS", rowsOfItem).define("COLUMNS", columnsOfItem);
        } else {
            vector =
                std::clamp<int64_t>(powerOfTwoFor(static_cast<int64_t>(device.vectorFloats)) * 4 / dtype.size, 2, 16);
            height = rowsOfCore;
            width = 2 * vector;
            definitions.define("ROWS", height).define("COLUMNS", width);
        }
        definitions.defineType("VALUE", dtype)
            .define("STEP", step)
            .define("VECTOR", vector)
            .define("VALUE_BYTES", dtype.size);
    }

    int64_t items;
    int64_t step;
    int64_t height = 0;
    int64_t width = 0;
    Definitions definitions;
};

int64_t matricesIn(const array::Array& side)
{
    return countOf(side.shape().part(0, side.shape().size() - 2));
}

int64_t linesOf(const array::Array& side)
{
    return side.shape()[side.shape().size() - 2];
}

// The lengths of one product, or their size classes.
struct Sides {
    static Sides of(const array::Array& left, const array::Array& right)
    {
        return {matricesIn(left), matricesIn(right), linesOf(left), linesOf(right),
                left.shape()[left.shape().size() - 1]};
    }
    Sides sizeClasses() const
    {
        using array::sizeClassOf;
        return {sizeClassOf(lefts), sizeClassOf(rights), sizeClassOf(rows), sizeClassOf(columns), sizeClassOf(depth)};
    }

    int64_t matrices() const { return std::max(lefts, rights); }
    int64_t tilesOf(const Tiling& tiling) const
    {
        return matrices() * divideUp(rows, tiling.height) * divideUp(columns, tiling.width);
    }
    int64_t splitDepthOn(const cl::Device& device, const Tiling& tiling) const
    {
        const int64_t even = divideUp(depth, divideUp(enoughGroupsOn(device, 1), tilesOf(tiling)));
        return roundUp(std::clamp(even, minSplitDepth, maxSplitDepth), tiling.step);
    }
    // Returns the elements of the packed left and right side, as floats, since they could overflow an int.
    std::pair<double, double> packedBy(const Tiling& tiling) const
    {
        const auto each = static_cast<double>(roundUp(depth, tiling.step));
        return {static_cast<double>(lefts * roundUp(rows, tiling.height)) * each,
                static_cast<double>(rights * roundUp(columns, tiling.width)) * each};
    }

    int64_t lefts;
    int64_t rights;
    int64_t rows;
    int64_t columns;
    int64_t depth;
};

// Returns [matrices, panels, depth, width].
array::Array packed(const array::Array& source, const cl::DType& dtype, int64_t width, int64_t step)
{
    cl::Queue& queue = *source.queue();
    const cl::Device& device = *queue.device();
    array::FusedExpression expression(source);
    expression.arrange(source.shape().size() - 2, source.shape().size() - 1);
    const auto [inner, lines, matrices] = expression.lengths;
    const array::Shape shape{matrices, divideUp(lines, width), roundUp(inner, step), width};
    const int64_t tasks = countOf(shape) / (step * width);
    const int64_t batch = batchOn(device, tasks, step * width);
    array::Storage panels{allocateOn(queue, countOf(shape), dtype)};
    FusedLaunch launch(queue, packPanels,
                       Definitions()
                           .defineType("VALUE", dtype)
                           .define("STEP", step)
                           .define("WIDTH", width)
                           .defineIf(expression.readsInOrder(), "ALONG_DEPTH"));
    launch.fuse(Slot::Element, &expression).add("global Value* restrict packed", panels.memory);
    launch.add("long tasks", tasks).add("long lines", lines).add("long inner", inner).add("long panels", shape[1]);
    launch.add("long steps", shape[2] / step).add("long batch", batch);
    launch.run(worksInGroups(device) ? divideUp(tasks * width, groupItemsOn(device)) : divideUp(tasks, batch),
               panels.errors);
    return storedIn(source.queue(), dtype, shape, std::move(panels));
}

class Multiplication {
public:
    Multiplication(const array::Node& matmul, array::FusedExpression& after)
        : queue_(*matmul.queue), device_(*queue_.device()), tiling_(device_, matmul.dtype), after_(after),
          sides_(Sides::of(matmul.step.operands[0], matmul.step.operands[1])),
          lefts_(packed(matmul.step.operands[0], matmul.dtype, tiling_.height, tiling_.step)),
          rights_(packed(matmul.step.operands[1], matmul.dtype, tiling_.width, tiling_.step)), splits_(matmul.shape[1]),
          splitDepth_(matmul.step.get<array::SplitDepth>().depth),
          band_(worksInGroups(device_)
                    ? 1
                    : divideUp(bytesOfBand, std::min(depth(), splitDepth_) * tiling_.width * matmul.dtype.size))
    {
        after.arrange(0, *firstAxisOfLast(after.shape, sides_.columns));
    }

    // The columns are cut into so many tiles on a GPU, or bands on a CPU.
    int64_t segments() const { return divideUp(rights_.shape()[1], band_); }

    FusedLaunch launchOf(Definitions definitions, bool reduces) const
    {
        // A product and its cast to the result's dtype are two steps.
        const bool hasEpilogue = reduces || after_.steps.size() > 2;
        FusedLaunch launch(queue_, multiplyPanels,
                           definitions.include(tiling_.definitions).defineIf(hasEpilogue, "HAS_EPILOGUE"),
                           tiling_.items);
        launch.fuse(Slot::Element, &after_);
        launch.add("global const Value* restrict left", lefts_).add("global const Value* restrict right", rights_);
        launch.add("long leftStride", sides_.lefts == 1 ? 0 : lefts_.layout.strides[0]);
        launch.add("long rightStride", sides_.rights == 1 ? 0 : rights_.layout.strides[0]);
        launch.add("long rows", sides_.rows).add("long columns", sides_.columns).add("long depth", depth());
        launch.add("long splits", splits_).add("long splitDepth", splitDepth_);
        return launch;
    }

    void run(FusedLaunch& launch, array::PendingErrors& errors) const
    {
        const int64_t tasks = sides_.matrices() * splits_ * lefts_.shape()[1] * segments();
        if (worksInGroups(device_)) {
            const auto results = static_cast<double>(sides_.tilesOf(tiling_) * tiling_.height * tiling_.width);
            return launch.run(tasks, errors,
                              results * static_cast<double>(depth()) / productsInStep + launch.workOfExpressions());
        }
        const int64_t batch = batchOn(device_, tasks, std::min(band_, rights_.shape()[1]) * depth());
        launch.add("long band", band_).add("long tasks", tasks).add("long batch", batch);
        launch.run(divideUp(tasks, batch), errors);
    }

private:
    int64_t depth() const { return lefts_.shape()[2]; }

    cl::Queue& queue_;
    const cl::Device& device_;
    const Tiling tiling_;
    const array::FusedExpression& after_;
    const Sides sides_;
    const array::Array lefts_;
    const array::Array rights_;
    const int64_t splits_;
    const int64_t splitDepth_;
    // The right panels of one task.
    const int64_t band_;
};

} // namespace

MatmulLayout::MatmulLayout(const array::Array& left, const array::Array& right, const cl::DType& dtype)
{
    const cl::Device& device = *left.queue()->device();
    const Tiling tiling(device, dtype);
    const Sides sides = Sides::of(left, right);
    const Sides sizeClass = sides.sizeClasses();
    // Adding up splits takes other kernels, so the size class alone decides whether there are any.
    const bool isSplit = sizeClass.splitDepthOn(device, tiling) < sizeClass.depth;
    splitDepth = roundUp(isSplit ? std::min(sides.splitDepthOn(device, tiling), divideUp(sides.depth, 2)) : sides.depth,
                         tiling.step);
    shape = {sides.matrices(), divideUp(sides.depth, splitDepth), sides.rows, sides.columns};

    const auto [packedLeft, packedRight] = sides.packedBy(tiling);
    const double parts =
        shape[1] > 1 ? static_cast<double>(shape[0] * shape[2] * shape[3]) * static_cast<double>(shape[1]) : 0;
    fitsBuffers = std::max({packedLeft, packedRight, parts}) * dtype.size <= static_cast<double>(device.maxBufferBytes);

    const auto [classLeft, classRight] = sizeClass.packedBy(tiling);
    const double useful = static_cast<double>(sizeClass.lefts * sizeClass.rows + sizeClass.rights * sizeClass.columns) *
                              static_cast<double>(sizeClass.depth) +
                          static_cast<double>(sizeClass.matrices() * sizeClass.rows * sizeClass.columns);
    isWasteful = classLeft + classRight > maxPadding * useful + negligibleScratch;
}

array::Storage multiply(const array::Node& matmul, array::FusedExpression& epilogue)
{
    const Multiplication product(matmul, epilogue);
    array::Storage result{allocateOn(*matmul.queue, matmul.count, epilogue.dtypeOf(0))};
    FusedLaunch launch = product.launchOf(Definitions().defineType("RESULT", epilogue.dtypeOf(0)), false);
    product.run(launch.add("global RESULT* restrict result", result.memory), result.errors);
    return result;
}

std::vector<array::Storage> multiplyAndReduce(const array::Node& matmul, ReductionGroup& group)
{
    cl::Queue& queue = *matmul.queue;
    const Multiplication product(matmul, group.terms);
    array::Storage parts{group.allocateParts(queue, countOf(group.epilogue.shape) * product.segments())};
    FusedLaunch launch = product.launchOf(group.definitions(), true);
    group.addTo(launch);
    product.run(launch.add("global Part* restrict written", parts.memory), parts.errors);
    return reduceParts(queue, group, std::move(parts), product.segments());
}

} // namespace rindow::kernels
