#include "array/kernels/matmul.hpp"

#include "array/kernels/crossing.hpp"
#include "array/kernels/elementwise.hpp"
#include "array/kernels/matmul_cores.hpp"
#include "array/kernels/matmul_warpgroups.hpp"
#include "array/kernels/reduce.hpp"

namespace rindow::kernels {
namespace {

constexpr std::string_view sourceForGroups =
#include "array/kernels/reductions.cl"
//
#include "array/kernels/products.cl"
//
#include "array/kernels/matmul_tiles.cl"
//
#include "array/kernels/matmul_groups.cl"
    ;
constexpr Skeleton packInGroups{"pack_panels", sourceForGroups};
constexpr Skeleton multiplyTiles{"multiply_tiles", sourceForGroups};

// So many products take as long as one step of an elementwise kernel.
constexpr double productsInStep = 8;
constexpr int64_t minDepthToSpread = 2048;

array::Array packed(const cl::QueuePtr& queue, const array::FusedExpression& side, const Tiling& tiling, int64_t width)
{
    const array::Shape shape = tiling.panelsOf(side, width);
    const int64_t steps = shape[2] / tiling.step;
    array::Storage panels{allocateOn(*queue, countOf(shape), *tiling.word)};
    Definitions definitions = tiling.wordDefinitions();
    definitions.define("WIDTH", width).define("IS_ALONG_DEPTH", side.readsInOrder() ? 1 : 0);
    FusedLaunch launch(*queue, packInGroups, definitions);
    launch.fuse(Slot::Element, &side).add("global Word* restrict packed", panels.memory);
    launch.add("long tasks", shape[0] * shape[1] * steps).add("long panels", shape[1]);
    launch.add("long lines", side.lengths[1]).add("long inner", side.lengths[0]).add("long steps", steps);
    launch.run(divideUp(countOf(shape) / packedWordsOfItem, groupItemsOn(*queue->device())), panels.errors);
    return storedIn(queue, *tiling.word, shape, std::move(panels));
}

// Two kinds of side are stored first: matrices that are interleaved in memory, and for warpgroups, which read float32
// where it lies, what is costly.
array::Array readable(const array::Array& side, const Tiling& tiling)
{
    const array::FusedExpression expression = expressionOfSide(side);
    const size_t axes = side.shape().size();
    const bool isInterleaved = crossingAxisOf(expression, side.dtype().size).value_or(axes) + 2 < axes;
    return isInterleaved || (tiling.usesWarpgroups && !tiling.prefersPacking && !isCheapToRepeat(expression))
               ? storedIn(side.queue(), side.dtype(), side.shape(), computeElements(side))
               : side;
}

// The same as ProductOnCores, for a GPU.
class Multiplication {
public:
    Multiplication(const array::Node& matmul, array::FusedExpression& after)
        : queue_(*matmul.queue), device_(*queue_.device()), sides_(Sides::of(matmul)),
          tiling_(device_, sides_, matmul.step.operands[0].dtype(), matmul.dtype), after_(after),
          lefts_(readable(matmul.step.operands[0], tiling_)), rights_(readable(matmul.step.operands[1], tiling_)),
          left_(expressionOfSide(lefts_)), right_(expressionOfSide(rights_)),
          isPacked_(tiling_.prefersPacking || !isCheapToRepeat(left_) || !isCheapToRepeat(right_)),
          depth_(isPacked_ ? roundUp(sides_.depth, tiling_.step * tiling_.inWord) : sides_.depth),
          // A block of a product keeps the whole one's split depth, which need not be whole steps of its own.
          splits_(matmul.shape[1]),
          splitDepth_(splits_ == 1 ? depth_ : matmul.step.get<array::MatmulParts>().splitDepth)
    {
        after.arrange(0, *firstAxisOfLast(after.shape, sides_.columns));
        after.narrowPositions();
        if (tiling_.usesWarpgroups) {
            for (array::FusedExpression* side : {&left_, &right_}) {
                if (tiling_.value.size == sizeof(float)) {
                    side->readInFours();
                }
                side->narrowPositions();
            }
        }
        if (isPacked_ && tiling_.usesWarpgroups) {
            std::tie(lefts_, rights_) = packForWarpgroups(matmul.queue, left_, right_, tiling_);
        } else if (isPacked_) {
            lefts_ = packed(matmul.queue, left_, tiling_, tiling_.height);
            rights_ = packed(matmul.queue, right_, tiling_, tiling_.width);
        }
    }

    // The columns are cut into so many tiles.
    int64_t segments() const { return divideUp(sides_.columns, tiling_.width); }

    FusedLaunch launchOf(Definitions definitions) const
    {
        definitions.include(tiling_.tileDefinitions(isPacked_)).defineIf(sides_.isUpperOnly, "UPPER_ONLY");
        definitions.defineText("INDEX", std::max(sides_.rows, sides_.columns) < INT32_MAX ? "uint" : "long");
        if (!isPacked_) {
            definitions.include(definitionsOfSides(left_, right_));
        }
        FusedLaunch launch(queue_, tiling_.usesWarpgroups ? multiplyInWarpgroups : multiplyTiles, definitions,
                           tiling_.items);
        launch.fuse(Slot::Element, &after_);
        if (isPacked_) {
            launch.add("global const WORD* restrict left", lefts_);
            launch.add("global const WORD* restrict right", rights_);
        } else {
            launch.fuse(Slot::Left, &left_).fuse(Slot::Right, &right_);
        }
        launch.add("long leftStride", sides_.lefts == 1 ? 0 : (isPacked_ ? lefts_.layout.strides[0] : 1));
        launch.add("long rightStride", sides_.rights == 1 ? 0 : (isPacked_ ? rights_.layout.strides[0] : 1));
        launch.add("long rows", sides_.rows).add("long columns", sides_.columns).add("long depth", depth_);
        launch.add("long splits", splits_).add("long splitDepth", splitDepth_);
        launch.add("long tiles", tiling_.tilesOf(sides_) / sides_.matrices());
        return launch;
    }

    void run(FusedLaunch& launch, array::PendingErrors& errors) const
    {
        const int64_t tasks = tiling_.tilesOf(sides_) * splits_;
        const auto results = static_cast<double>(tiling_.tilesOf(sides_) * tiling_.height * tiling_.width);
        const double products = results * static_cast<double>(depth_) / (tiling_.usesTensorCores ? 8 : 1);
        const int64_t groups = tiling_.usesWarpgroups ? std::min<int64_t>(tasks, device_.computeUnits) : tasks;
        if (tiling_.usesWarpgroups) {
            launch.add("long tasks", tasks).add("long groups", groups);
        }
        launch.run(groups, errors, products / productsInStep + launch.workOfExpressions());
    }

private:
    cl::Queue& queue_;
    const cl::Device& device_;
    const Sides sides_;
    const Tiling tiling_;
    const array::FusedExpression& after_;
    // The sides, or their panels once they are packed.
    array::Array lefts_;
    array::Array rights_;
    array::FusedExpression left_;
    array::FusedExpression right_;
    const bool isPacked_;
    const int64_t depth_;
    const int64_t splits_;
    const int64_t splitDepth_;
};

template <class Use>
auto withProduct(const array::Node& matmul, array::FusedExpression& after, const Use& use)
{
    return worksInGroups(*matmul.queue->device()) ? use(Multiplication(matmul, after))
                                                  : use(ProductOnCores(matmul, after));
}

} // namespace

MatmulLayout::MatmulLayout(const array::Array& left, const array::Array& right, const cl::DType& dtype)
{
    const cl::Device& device = *left.queue()->device();
    Sides sides = Sides::of(left, right);
    isUpperOnly = sides.isUpperOnly = worksInGroups(device) && sides.sizeClasses().suitsMirroring();
    const Tiling tiling(device, sides, left.dtype(), dtype);
    Sides sizeClass = sides.sizeClasses();
    // A deep product in the middle of its class must fill a GPU too.
    if (worksInGroups(device) && sizeClass.depth >= minDepthToSpread) {
        sizeClass.rows -= sizeClass.rows / 4;
        sizeClass.columns -= sizeClass.columns / 4;
    }
    // Adding up splits takes other kernels, so the size class alone decides whether there are any.
    const bool isSplit = tiling.splitDepthOf(sizeClass) < sizeClass.depth;
    splitDepth = roundUp(isSplit ? std::min(tiling.splitDepthOf(sides), divideUp(sides.depth, 2)) : sides.depth,
                         tiling.step * tiling.inWord);
    shape = {sides.matrices(), divideUp(sides.depth, splitDepth), sides.rows, sides.columns};

    const auto [packedLeft, packedRight] = tiling.packedOf(sides);
    const double parts =
        shape[1] > 1 ? static_cast<double>(shape[0] * shape[2] * shape[3]) * static_cast<double>(shape[1]) : 0;
    fitsBuffers = std::max({packedLeft, packedRight, parts}) * dtype.size <= static_cast<double>(device.maxBufferBytes);
}

bool packsSides(const array::Node& matmul)
{
    return Tiling(*matmul.queue->device(), Sides::of(matmul), matmul.step.operands[0].dtype(), matmul.dtype)
        .prefersPacking;
}

array::Storage multiply(const array::Node& matmul, array::FusedExpression& epilogue)
{
    return withProduct(matmul, epilogue, [&](const auto& product) {
        array::Storage result{allocateOn(*matmul.queue, matmul.count, epilogue.dtypeOf(0))};
        FusedLaunch launch = product.launchOf(Definitions().defineType("RESULT", epilogue.dtypeOf(0)));
        product.run(launch.add("global RESULT* restrict result", result.memory), result.errors);
        return result;
    });
}

std::vector<array::Storage> multiplyAndReduce(const array::Node& matmul, ReductionGroup& group)
{
    cl::Queue& queue = *matmul.queue;
    return withProduct(matmul, group.terms, [&](const auto& product) {
        array::Storage parts{group.allocateParts(queue, countOf(group.epilogue.shape) * product.segments())};
        FusedLaunch launch = product.launchOf(group.definitions());
        group.addTo(launch);
        product.run(launch.add("global Part* restrict written", parts.memory), parts.errors);
        return reduceParts(queue, group, std::move(parts), product.segments());
    });
}

} // namespace rindow::kernels
