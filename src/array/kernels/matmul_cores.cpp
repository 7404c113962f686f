#include "array/kernels/matmul_cores.hpp"

#include "array/kernels/elementwise.hpp"

namespace rindow::kernels {
namespace {

constexpr Skeleton multiplyPanels{
    "multiply_panels",
#include "array/kernels/reductions.cl"
//
#include "array/kernels/products.cl"
//
#include "array/kernels/matmul_cores.cl"
};

constexpr int64_t bytesOfBand = 1 << 18;
// A left side that lies across its depth takes a line of the cache for each step. That does no harm if its lines are
// close together, or if it is read for few columns.
constexpr int64_t maxLinesReadAcross = 256;
constexpr int64_t maxColumnsReadAcross = 32;

// A thin product is as accurate as the fused sums that it would otherwise be. It has the time, since it waits for
// memory.
constexpr int64_t plainTermsOfThin = 32;

// A float16 becomes a float32, so that it is converted once.
array::Array storedAlongDepth(const array::Array& side, const cl::DType& value)
{
    const array::Array converted =
        side.dtype().code != cl::DTypeCode::Float16
            ? side
            : array::Array::of(std::make_shared<array::Node>(side.queue(), value, side.shape(),
                                                             array::Node::Step{array::Operation::Cast, {side}}));
    return storedIn(side.queue(), converted.dtype(), side.shape(), computeElements(converted));
}

// It is read one element at a time, and again for each panel.
array::Array asLeftSide(const array::Array& side, const Sides& sizes, const cl::DType& value)
{
    const bool liesWell = side.layout.strides[side.shape().size() - 1] == 1 || sizes.rows <= maxLinesReadAcross ||
                          sizes.columns <= maxColumnsReadAcross;
    return side.node->storage && side.dtype().code != cl::DTypeCode::Float16 && liesWell
               ? side
               : storedAlongDepth(side, value);
}

// Several cores may pack the same band.
array::Array asRightSide(const array::Array& side, const cl::DType& value)
{
    return isCheapToRepeat(expressionOfSide(side)) ? side : storedAlongDepth(side, value);
}

} // namespace

ProductOnCores::ProductOnCores(const array::Node& matmul, array::FusedExpression& after)
    : queue_(*matmul.queue), sides_(Sides::of(matmul)),
      tiling_(*queue_.device(), sides_, matmul.step.operands[0].dtype(), matmul.dtype), after_(after),
      leftSide_(asLeftSide(matmul.step.operands[0], sides_.sizeClasses(), matmul.dtype)),
      rightSide_(sides_.isSymmetric ? leftSide_ : asRightSide(matmul.step.operands[1], matmul.dtype)),
      left_(expressionOfSide(leftSide_)), right_(expressionOfSide(rightSide_)), splits_(matmul.shape[1]),
      splitDepth_(matmul.step.get<array::MatmulParts>().splitDepth),
      band_(std::min(divideUp(bytesOfBand, splitDepth_ * tiling_.width * matmul.dtype.size),
                     divideUp(sides_.columns, tiling_.width)))
{
    after.arrange(0, *firstAxisOfLast(after.shape, sides_.columns));
}

FusedLaunch ProductOnCores::launchOf(Definitions definitions) const
{
    definitions.include(tiling_.tileDefinitions(false)).defineIf(right_.readsInOrder(), "ALONG_DEPTH");
    const Sides sizes = sides_.sizeClasses();
    if (tiling_.value.isFloating() && std::min(sizes.rows, sizes.columns) <= thinSide &&
        sizes.depth > plainTermsOfThin) {
        definitions.define("PLAIN_TERMS", plainTermsOfThin);
    }
    FusedLaunch launch(queue_, multiplyPanels, definitions.defineIf(sides_.isSymmetric, "SYMMETRIC"));
    launch.fuse(Slot::Element, &after_).fuse(Slot::Left, &left_).fuse(Slot::Right, &right_);
    launch.add("long leftStride", sides_.lefts == 1 ? 0 : 1).add("long rightStride", sides_.rights == 1 ? 0 : 1);
    launch.add("long rows", sides_.rows).add("long columns", sides_.columns).add("long depth", sides_.depth);
    launch.add("long matrices", sides_.matrices()).add("long splits", splits_).add("long splitDepth", splitDepth_);
    return launch;
}

void ProductOnCores::run(FusedLaunch& launch, array::PendingErrors& errors) const
{
    const int64_t downs = divideUp(sides_.rows, tiling_.height);
    const int64_t tasks = segments() * splits_ * sides_.matrices() * downs;
    const int64_t batch = batchOn(*queue_.device(), tasks, band_ * splitDepth_);
    const int64_t groups = divideUp(tasks, batch);
    // Panels that lie a power of two apart would share the sets of the cache.
    const int64_t panelDepth = splitDepth_ + 1;
    launch.add("global Value* restrict packed",
               allocateOn(queue_, groups * band_ * panelDepth * tiling_.width, tiling_.value));
    launch.add("long band", band_).add("long panelDepth", panelDepth).add("long segments", segments());
    launch.add("long downs", downs).add("long tasks", tasks).add("long batch", batch).run(groups, errors);
}

} // namespace rindow::kernels
