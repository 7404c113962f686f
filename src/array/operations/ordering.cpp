#include "array/operations/ordering.hpp"

#include "array/kernels/search.hpp"
#include "array/kernels/work_split.hpp"
#include "array/kernels/top_k.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/wide_ints.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// For a larger share of a row, its chunks would be most of it.
constexpr int64_t minElementsPerTop = 16;
// Up to here, ranking all of a row is quicker than choosing chunks first.
constexpr int64_t maxRankedForTop = 64;

int64_t lastLengthOf(const Array& source)
{
    return source.shape()[source.shape().size() - 1];
}

Array firstOfRows(const Array& rows, int64_t k)
{
    return rows.viewed(narrowed(rows.layout, rows.shape().size() - 1, 0, k));
}

// The elements of each chunk are a share of the row that leaves two equal tasks. It is 0 if the row is best sorted.
int64_t chunkSizeFor(const Array& source, int64_t k)
{
    const int64_t length = lastLengthOf(source);
    const bool isLittle = kernels::isLittleToRank(*source.queue()->device(), length, source.count());
    return isLittle || length <= maxRankedForTop || length / k < minElementsPerTop
               ? 0
               : kernels::powerOfTwoFor(
                     static_cast<int64_t>(std::sqrt(static_cast<double>(length) / static_cast<double>(2 * k))));
}

Array placesOfLeast(const Array& keys, int64_t k);

// Stored as [rows, k].
Array placesOfBest(const kernels::ChunkedRows& rows, int64_t k, int64_t size)
{
    // Chunks that are read in their order leave ties to the lower index.
    const Array chosen =
        kernels::sortRows(storedInOrder(placesOfLeast(rows.bestKeys(size), k)), {false, true, false}).values;
    const Array among = placesOfLeast(rows.keysIn(chosen, size), k);
    const Array row = positionsOf(chosen.queue(), chosen.layout.withStillAxes(1, 2, {k}));
    const Array slot = withInteger(Operation::ShiftRight, among, kernels::bitsFor(size - 1));
    const Array chunk = gather(chosen, addStep(Operation::Add, int64Type(), {row, slot}));
    return storedInOrder(
        addStep(Operation::Add, int64Type(),
                {withInteger(Operation::Multiply, chunk, size), withInteger(Operation::And, among, size - 1)}));
}

Array placesOfLeast(const Array& keys, int64_t k)
{
    const int64_t size = chunkSizeFor(keys, k);
    return size != 0 ? placesOfBest({keys, false}, k, size)
                     : firstOfRows(kernels::sortRows(keys, {false, false, true}).indexes, k);
}

// For an array whose indexes would not fit a buffer: its rows apart, or the best among those of a row's halves.
kernels::Sorted topKByHalves(const Array& source, int64_t k, bool largest)
{
    const cl::QueuePtr& queue = source.queue();
    const Array rows = reshaped(source, {source.count() / lastLengthOf(source), lastLengthOf(source)});
    const size_t axis = rows.shape()[0] > 1 ? 0 : 1;
    const int64_t length = rows.shape()[axis];
    std::vector<Operand> values;
    std::vector<Operand> indexes;
    for (const auto& [first, end] : {std::pair(int64_t{0}, length / 2), std::pair(length / 2, length)}) {
        const kernels::Sorted half = topK(rows.viewed(narrowed(rows.layout, axis, first, end - first)), k, largest);
        values.push_back({half.values});
        indexes.push_back({axis == 0 ? half.indexes : withInteger(Operation::Add, half.indexes, first)});
    }
    kernels::Sorted both{joined(queue, values, static_cast<int64_t>(axis), false),
                            joined(queue, indexes, static_cast<int64_t>(axis), false)};
    if (axis != 0) {
        const kernels::Sorted best = topK(both.values, k, largest);
        both = {best.values, storedInOrder(gather(both.indexes, best.indexes))};
    }
    const Shape shape = firstOfRows(source, k).shape();
    return {reshaped(both.values, shape), reshaped(both.indexes, shape)};
}

} // namespace

kernels::Sorted sorted(const Array& source, kernels::SortWanted wanted)
{
    const cl::DType& dtype = source.dtype();
    if (source.count() == 0) {
        return {allocate(source.queue(), dtype, source.shape()), allocate(source.queue(), int64Type(), source.shape())};
    }
    // Elements that change between two passes would be put outside their row. A Buffer's true may be any byte.
    const bool needsCopy = source.node->storage && (source.node->storage->isExposed() || &dtype == &boolType());
    const Array ready = storedInOrder(needsCopy ? copyAs(source, dtype) : source);
    if (!wanted.bounds && !dtype.isFloating() && dtype.size >= sizeof(int32_t) &&
        !kernels::sortsAtOnce(*source.queue()->device(), lastLengthOf(source), source.count())) {
        const Extremes ends = extremesOf(ready);
        wanted.bounds = {ends.least.integer, ends.greatest.integer};
    }
    return kernels::sortRows(ready, wanted);
}

kernels::Sorted topK(const Array& source, int64_t k, bool largest)
{
    if (k < 0 || k > lastLengthOf(source)) {
        cl::refuse("k", {"must be from 0 to the length of the last axis, ", lastLengthOf(source), ", but is ", k});
    }
    const cl::DType& dtype = source.dtype();
    const Shape shape = firstOfRows(source, k).shape();
    if (countOf(shape) == 0) {
        return {allocate(source.queue(), dtype, shape), allocate(source.queue(), int64Type(), shape)};
    }
    const int64_t size = chunkSizeFor(source, k);
    const int64_t length = lastLengthOf(source);
    const int64_t sortedInRow = size == 0 ? length : std::max(k * size, kernels::divideUp(length, size));
    if (source.count() / length * sortedInRow * sizeof(int64_t) > source.queue()->device()->maxBufferBytes &&
        (source.count() > length || 2 * k < length)) {
        return topKByHalves(source, k, largest);
    }
    if (size == 0) {
        const kernels::Sorted all = sorted(source, {largest, true, true});
        return {storedInOrder(copyAs(firstOfRows(all.values, k), dtype)),
                storedInOrder(copyAs(firstOfRows(all.indexes, k), int64Type()))};
    }
    const kernels::ChunkedRows rows(cast(source, typeInKernels(dtype)), largest);
    const Array places = placesOfBest(rows, k, size);
    return {cast(reshaped(rows.elementsAt(places), shape), dtype), reshaped(places, shape)};
}

Array searchSorted(const Array& source, const Operand& values)
{
    const cl::Device& device = *source.queue()->device();
    const cl::DType& weak = commonOfAll({{source}, values}, device);
    const cl::DType& dtype = values.isOfPhp() && !values.values.fits(weak) ? promote(weak, int64Type(), device) : weak;
    if (source.count() == 0 || countOf(values.shape()) == 0) {
        return full(source.queue(), values.shape(), Number::of(int64_t{0}), &int64Type());
    }
    if (lacksFloatFor(source) && values.dtype().isFloating()) {
        return kernels::countLess(cast(source, int64Type()), ceilingsOf(source.queue(), values));
    }
    return kernels::countLess(cast(source, dtype), cast(values, source.queue(), dtype, "values"));
}

} // namespace rindow::array
