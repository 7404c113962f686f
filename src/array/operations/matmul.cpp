#include "array/operations/matmul.hpp"

#include "array/host/in_place.hpp"
#include "array/host/matmul.hpp"
#include "array/host/placement.hpp"
#include "array/kernels/matmul.hpp"
#include "array/kernels/matmul_tiling.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/triangles.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::array {
namespace {

// For size classes. A result with a smaller area would be mostly the padding of its tiles.
constexpr int64_t minAreaOnGpu = 128;
// So would a product whose shorter side and depth are both short.
constexpr int64_t maxSectionOnGpu = 32;
// A core spends more on starting and ending so short a row of a sum than on the padding of a tile.
constexpr int64_t maxShortRow = 128;
constexpr int64_t minToReadAcross = 16;

// [..., lines, inner]. The lines of the right side are its columns.
struct Side {
    size_t batchAxes() const { return array.shape().size() - 2; }
    Shape batch() const { return array.shape().part(0, batchAxes()); }
    int64_t lines() const { return array.shape()[batchAxes()]; }
    int64_t inner() const { return array.shape()[batchAxes() + 1]; }

    // One matrix is left as it is.
    Side forAll(const Shape& matrices) const
    {
        const Shape shape = (countOf(batch()) == 1 ? Shape() : matrices);
        const Layout layout = shape.empty() ? array.layout.withStillAxes(0, batchAxes(), {})
                                            : array.layout.broadcastTo(array.shape().replaced(0, batchAxes(), shape));
        const Array wide = array.viewed(layout);
        // The terms of a product need one more axis.
        return {wide.shape().size() == maxAxes ? reshaped(wide, {countOf(shape), lines(), inner()}) : wide};
    }

    Array array;
};

Layout withLastSwapped(Layout layout)
{
    const size_t last = layout.shape.size() - 1;
    std::swap(layout.shape[last - 1], layout.shape[last]);
    std::swap(layout.strides[last - 1], layout.strides[last]);
    return layout;
}

Side sideOf(const Array& given, bool isRight)
{
    if (given.shape().size() == 1) {
        return {given.viewed(given.layout.withStillAxes(0, 0, {1}))};
    }
    return {isRight ? given.viewed(withLastSwapped(given.layout)) : given};
}

// As the sums of products that are never stored, read in the order of the right side's memory.
Array thinProduct(const Side& left, const Side& right, const cl::DType& dtype)
{
    Layout ofLeft = left.array.layout.withStillAxes(left.batchAxes() + 1, left.batchAxes() + 1, {right.lines()});
    Layout ofRight = right.array.layout.withStillAxes(right.batchAxes(), right.batchAxes(), {left.lines()});
    const bool readsAcross = right.array.layout.strides[right.batchAxes()] == 1 &&
                             sizeClassOf(right.lines()) >= std::min(minToReadAcross, sizeClassOf(right.inner()));
    if (readsAcross) {
        ofLeft = withLastSwapped(ofLeft);
        ofRight = withLastSwapped(ofRight);
    }
    const bool isBool = &dtype == &boolType();
    const Shape shape = ofLeft.shape.size() > ofRight.shape.size() ? ofLeft.shape : ofRight.shape;
    checkShape(shape, "other");
    const Array terms = addStep(dtype, shape,
                                {isBool ? Operation::And : Operation::Multiply,
                                 {cast(left.array.viewed(ofLeft), dtype), cast(right.array.viewed(ofRight), dtype)}});
    return reduce(isBool ? Statistic::Any : Statistic::Sum, terms, readsAcross ? -2 : -1, false);
}

bool isThin(const Side& left, const Side& right)
{
    const int64_t rows = sizeClassOf(left.lines());
    const int64_t columns = sizeClassOf(right.lines());
    if (kernels::worksInGroups(*left.array.queue()->device())) {
        const int64_t side = std::min(rows, columns);
        const int64_t depth = sizeClassOf(left.inner());
        const bool suitsSlices = kernels::Sides::of(left.array, right.array).sizeClasses().suitsSlices();
        return side == 1 || (rows * columns < minAreaOnGpu && !suitsSlices) || depth == 1 ||
               side * depth <= maxSectionOnGpu;
    }
    if (rows == 1) {
        return columns == 1 || columns > maxShortRow || right.array.layout.strides[right.batchAxes()] != 1;
    }
    return columns == 1 ? sizeClassOf(left.inner()) > maxShortRow
                        : std::max({rows, columns, sizeClassOf(left.inner())}) <= kernels::thinSide;
}

Array productOf(const Side& left, const Side& right, const cl::DType& dtype);

// For a product whose scratch memory would not fit a buffer. It gives [matrices, rows, columns].
Array productByHalves(const Side& left, const Side& right, const cl::DType& dtype)
{
    const auto inThreeAxes = [](const Side& side) {
        return reshaped(side.array, {countOf(side.batch()), side.lines(), side.inner()});
    };
    const std::array<Array, 2> sides{inThreeAxes(left), inThreeAxes(right)};
    const Shape shape{std::max(sides[0].shape()[0], sides[1].shape()[0]), left.lines(), right.lines()};
    // Halves of the depth each have a whole result, so they come last.
    const bool cutsDepth = shape[0] == 1 && left.inner() > std::max(shape[1], shape[2]) &&
                           countOf(shape) * sizeof(int64_t) <= left.array.queue()->device()->maxBufferBytes;
    const size_t axis = shape[0] > 1 ? 0 : (shape[1] >= shape[2] ? 1 : 2);
    const int64_t length = cutsDepth ? left.inner() : shape[axis];
    std::vector<Operand> halves;
    for (const auto& [first, end] : {std::pair(int64_t{0}, length / 2), std::pair(length / 2, length)}) {
        std::array<Side, 2> parts{{{sides[0]}, {sides[1]}}};
        for (size_t side = 0; side < parts.size(); ++side) {
            if (cutsDepth || (axis == 0 ? sides[side].shape()[0] > 1 : axis == side + 1)) {
                Layout& layout = parts[side].array.layout;
                layout = narrowed(layout, cutsDepth ? 2 : std::min<size_t>(axis, 1), first, end - first);
            }
        }
        const Shape part = cutsDepth ? shape : shape.replaced(axis, axis + 1, {end - first});
        halves.push_back(
            {reshaped(productOf(parts[0], parts[1], cutsDepth ? typeInKernels(left.array.dtype()) : dtype), part)});
    }
    if (!cutsDepth) {
        return joined(left.array.queue(), halves, static_cast<int64_t>(axis), false);
    }
    return storedInOrder(cast(binary(Operation::Add, halves[0], halves[1], "other", nullptr), dtype));
}

// Nothing unless the host does it. It is computed at once, since nothing would fuse with it.
std::optional<Array> productOnHost(const Side& left, const Side& right, const cl::DType& dtype)
{
    const Shape shape{std::max(countOf(left.batch()), countOf(right.batch())), left.lines(), right.lines()};
    if (!host::isSmallProduct(left.array, right.array, countOf(shape)) &&
        !host::canMultiplyInPlace(left.array, right.array, countOf(shape))) {
        return std::nullopt;
    }
    const auto readable = [](const Array& side) {
        const Array numbers =
            schedule::fusible(cast(side, &side.dtype() == &boolType() ? int64Type() : typeInKernels(side.dtype())));
        return host::canRead(numbers) ? numbers : storedInOrder(numbers);
    };
    const Array one = readable(left.array);
    const Array other = readable(right.array);
    const auto onHost = [&]() -> std::optional<Array> {
        return cast(storedIn(one.queue(), one.dtype(), shape, host::multiply(one, other)), dtype);
    };
    return host::onEitherSide(host::canRead(one) && host::canRead(other), onHost,
                              [] { return std::optional<Array>(); });
}

// It computes in the dtype of the sides, or in float32 for float16, and gives `dtype`.
Array productOf(const Side& left, const Side& right, const cl::DType& dtype)
{
    if (std::optional<Array> small = productOnHost(left, right, dtype)) {
        return std::move(*small);
    }
    // One column lies in memory as one row does. A core's vectors go along the right side's lines.
    const bool liesAcross = left.array.layout.strides[left.batchAxes()] == 1;
    if (right.lines() == 1 && left.lines() > 1 && liesAcross &&
        !kernels::worksInGroups(*left.array.queue()->device())) {
        return productOf(right, left, dtype);
    }
    const cl::DType& working = typeInKernels(left.array.dtype());
    const cl::DType& wrapping =
        cl::dtypeOf(working.size == sizeof(int64_t) ? cl::DTypeCode::Uint64 : cl::DTypeCode::Uint32);
    const cl::DType& packed = working.isFloating() ? working : wrapping;
    if (isThin(left, right)) {
        // One column lies in memory as one row does.
        return cast(right.lines() == 1 ? thinProduct(right, left, working) : thinProduct(left, right, working), dtype);
    }
    const kernels::MatmulLayout tiled(left.array, right.array, packed);
    if (!tiled.fitsBuffers) {
        return productByHalves(left, right, dtype);
    }
    const MatmulParts parts{tiled.splitDepth, tiled.isUpperOnly};
    const Array splits = addStep(packed, tiled.shape, {Operation::Matmul, {left.array, right.array}, parts});
    const Array sums = tiled.shape[1] == 1 ? splits : reduce(Statistic::Sum, splits, 1, true);
    return cast(tiled.isUpperOnly ? mirrored(sums, Triangle::Upper) : sums, dtype);
}

} // namespace

Array matmul(const Array& source, const Operand& other)
{
    const cl::QueuePtr& queue = source.queue();
    const cl::DType& dtype = commonOfAll({{source}, other}, *queue->device());
    if (dtype.isComplex()) {
        const auto typeFor = [&dtype](const cl::DType& own) -> const cl::DType& {
            return own.isComplex() ? dtype : cl::dtypeOf(dtype.component);
        };
        return complexProduct(cast(source, typeFor(source.dtype())),
                              cast(other, queue, typeFor(other.dtype()), "other"),
                              [](const Array& left, const Array& right) { return matmul(left, {right}); });
    }
    const Side left = sideOf(cast(source, dtype), false);
    const Side right = sideOf(cast(other, queue, dtype, "other"), true);
    if (left.inner() != right.inner()) {
        cl::refuse("other",
                   {"must have ", left.inner(), other.shape().size() == 1 ? " elements" : " rows",
                    ", to follow the shape ", textOf(source.shape()), ", but has the shape ", textOf(other.shape())});
    }
    for (size_t back = 1; back <= std::min(left.batchAxes(), right.batchAxes()); ++back) {
        const auto [one, two] =
            std::pair(left.batch()[left.batchAxes() - back], right.batch()[right.batchAxes() - back]);
        if (one != two && one != 1 && two != 1) {
            cl::refuse("other", {"must have batch axes that broadcast with ", textOf(left.batch()), ", but has ",
                                 textOf(right.batch())});
        }
    }
    const Shape batch = broadcast(left.batch(), right.batch(), "other");
    Shape shape = batch;
    source.shape().size() > 1 ? shape.add(left.lines()) : void();
    other.shape().size() > 1 ? shape.add(right.lines()) : void();
    checkShape(shape, "other");
    if (countOf(shape) == 0 || left.inner() == 0) {
        return full(queue, shape, Number::of(int64_t{0}), &dtype);
    }
    return reshaped(productOf(left.forAll(batch), right.forAll(batch), dtype), shape);
}

} // namespace rindow::array
