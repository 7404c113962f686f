#include "array/operations/ordering.hpp"

#include "array/graph/complex.hpp"
#include "array/host/leasts.hpp"
#include "array/host/placement.hpp"
#include "array/host/top_k.hpp"
#include "array/kernels/insertion.hpp"
#include "array/kernels/shortlist.hpp"
#include "array/kernels/top_k.hpp"
#include "array/kernels/work_split.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/product_parts.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/wide_ints.hpp"
#include "array/schedule/execution.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// For a larger share of a row, a GPU sorts all of it sooner than it chooses.
constexpr int64_t minElementsPerTop = 16;
// Up to here, ranking all of a row is quicker than choosing chunks first.
constexpr int64_t maxRankedForTop = 64;

// The same two for a core, which sifts a row.
constexpr int64_t minSiftedPerTop = 4;
constexpr int64_t maxSortedForTop = 32;

int64_t lastLengthOf(const Array& source)
{
    return source.shape()[source.shape().size() - 1];
}

Array firstOfRows(const Array& rows, int64_t k)
{
    return rows.viewed(narrowed(rows.layout, rows.shape().size() - 1, 0, k));
}

// Returns a size for which finding the best of each chunk and ranking the chosen chunks are equal tasks. It is 0 if the
// row is best sorted, and 1 if it is best sifted.
int64_t chunkSizeFor(const Array& source, int64_t k)
{
    const bool isLittle = kernels::isLittleToRank(*source.queue()->device(), lastLengthOf(source), source.count());
    const int64_t length = sizeClassOf(lastLengthOf(source));
    const int64_t perTop = length / sizeClassOf(k);
    if (!kernels::worksInGroups(*source.queue()->device())) {
        return isLittle || length <= maxSortedForTop || perTop < minSiftedPerTop ? 0 : 1;
    }
    return isLittle || length <= maxRankedForTop || perTop < minElementsPerTop
               ? 0
               : kernels::powerOfTwoFor(static_cast<int64_t>(std::ceil(std::sqrt(static_cast<double>(perTop)))));
}

Array placesOfLeast(const Array& keys, int64_t k);

// Stored as [rows, k].
Array placesOfBest(const kernels::ChunkedRows& rows, int64_t k, int64_t size)
{
    if (size == 1) {
        const auto [keys, places] = rows.sifted(k);
        const Array among = placesOfLeast(keys, k);
        const Array row = positionsOf(keys.queue(), places.layout.withStillAxes(1, 2, {k}));
        return storedInOrder(gather(places, addStep(Operation::Add, int64Type(), {row, among})));
    }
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

// Takes the halves of a matrix of rows one after the other: half of its rows, or else the best of each half of a row.
// `part` gives such a half.
kernels::Sorted topKByHalves(const Array& source, int64_t k, bool largest, size_t axis,
                             FunctionRef<Array(int64_t first, int64_t length)> part)
{
    const cl::QueuePtr& queue = source.queue();
    const int64_t length = axis == 0 ? source.count() / lastLengthOf(source) : lastLengthOf(source);
    std::vector<Operand> values;
    std::vector<Operand> indexes;
    for (const auto& [first, end] : {std::pair(int64_t{0}, length / 2), std::pair(length / 2, length)}) {
        const kernels::Sorted half = topK(part(first, end - first), k, largest);
        values.push_back({half.values});
        indexes.push_back({axis == 0 ? half.indexes : withInteger(Operation::Add, half.indexes, first)});
    }
    kernels::Sorted both{joined(queue, values, static_cast<int64_t>(axis), false),
                         joined(queue, indexes, static_cast<int64_t>(axis), false)};
    if (axis != 0) {
        const kernels::Sorted best = topK(both.values, k, largest);
        const Array row = positionsOf(queue, both.indexes.layout.withStillAxes(1, 2, {k}));
        both = {best.values, gather(both.indexes, addStep(Operation::Add, int64Type(), {row, best.indexes}))};
    }
    const Shape shape = firstOfRows(source, k).shape();
    return {storedInOrder(reshaped(both.values, shape)), storedInOrder(reshaped(both.indexes, shape))};
}

// Nothing unless the host does it.
std::optional<kernels::Sorted> firstOnHost(const Array& source, int64_t k, const kernels::SortWanted& wanted)
{
    const auto onHost = [&]() -> std::optional<kernels::Sorted> {
        auto [values, indexes] = host::firstInOrder(source, k, wanted.isDescending, wanted.values, wanted.indexes);
        return kernels::Sorted{std::move(values), std::move(indexes)};
    };
    const bool isForHost = host::isSmall(*source.queue(), source.count()) && host::canRead(schedule::fusible(source));
    return host::onEitherSide(isForHost, onHost, [] { return std::optional<kernels::Sorted>(); });
}

// Nothing unless the host does it. Of large arrays it takes those that are stored, since a kernel fuses the others.
std::optional<kernels::Sorted> bestOnHost(const Array& source, int64_t k, bool largest)
{
    const int64_t length = lastLengthOf(source);
    if (!host::isWorthSifting(length, k)) {
        return firstOnHost(source, k, {largest, true, true});
    }
    const cl::DType& dtype = source.dtype();
    if (host::isSmall(*source.queue(), source.count())
            ? !host::canRead(schedule::fusible(source))
            : !source.node->storage || !host::liesInPlace(*source.node) || !host::canFlip(dtype) ||
                  kernels::suitsInsertion(source, k)) {
        return std::nullopt;
    }
    const cl::DType& working = &dtype == &boolType() ? cl::dtypeOf(cl::DTypeCode::Uint8) : typeInKernels(dtype);
    const Array matrix = reshaped(inOrderForCores(cast(source, working)), {source.count() / length, length});
    const auto [values, indexes] = host::bestOfRows(matrix.node->storage ? matrix : storedInOrder(matrix), k, largest,
                                                    firstOfRows(source, k).shape());
    return kernels::Sorted{cast(values, dtype), indexes};
}

} // namespace

kernels::Sorted sorted(const Array& source, kernels::SortWanted wanted)
{
    requireReal(source.dtype(), "array");
    const cl::DType& dtype = source.dtype();
    if (source.count() == 0) {
        return {allocate(source.queue(), dtype, source.shape()), allocate(source.queue(), int64Type(), source.shape())};
    }
    if (std::optional<kernels::Sorted> small = firstOnHost(source, lastLengthOf(source), wanted)) {
        return std::move(*small);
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
    requireReal(source.dtype(), "array");
    if (k < 0 || k > lastLengthOf(source)) {
        cl::refuse("k", {"must be from 0 to the length of the axis, ", lastLengthOf(source), ", but is ", k});
    }
    const cl::DType& dtype = source.dtype();
    const Shape shape = firstOfRows(source, k).shape();
    if (countOf(shape) == 0) {
        return {allocate(source.queue(), dtype, shape), allocate(source.queue(), int64Type(), shape)};
    }
    if (std::optional<kernels::Sorted> found = bestOnHost(source, k, largest)) {
        return std::move(*found);
    }
    const host::WithinLargeWork passes;
    const int64_t length = lastLengthOf(source);
    const int64_t rowCount = source.count() / length;
    // Cutting the longer side leaves the shorter one to be packed again.
    if (const size_t axis = rowCount >= length || length < minElementsPerTop * k ? 0 : 1;
        (axis == 1 || rowCount > 1) && isLargeProduct(source)) {
        return topKByHalves(source, k, largest, axis,
                            [&](int64_t first, int64_t count) { return partOfProduct(source, axis, first, count); });
    }
    if (const bool inserts = kernels::suitsInsertion(source, k);
        inserts || (length > maxRankedForTop && sizeClassOf(length) >= minElementsPerTop * sizeClassOf(k) &&
                    kernels::canShortlist(*source.queue()->device(), k))) {
        const auto bestOf = inserts ? kernels::bestByInsertion : kernels::shortlist;
        const auto [values, indexes] = bestOf(schedule::fusible(cast(source, typeInKernels(dtype))), k, largest);
        return {cast(reshaped(values, shape), dtype), reshaped(indexes, shape)};
    }
    const int64_t size = chunkSizeFor(source, k);
    const int64_t ofChunks = size > 1 ? std::max(k * size, kernels::divideUp(length, size)) : length;
    const int64_t sortedInRow = size == 1 ? kernels::scratchOfSifting(source, k) : ofChunks;
    if (source.count() / length * sortedInRow * sizeof(int64_t) > source.queue()->device()->maxBufferBytes &&
        (source.count() > length || 2 * k < length)) {
        const Array rows = reshaped(source, {rowCount, length});
        const size_t axis = rowCount > 1 ? 0 : 1;
        return topKByHalves(source, k, largest, axis, [&](int64_t first, int64_t count) {
            return rows.viewed(narrowed(rows.layout, axis, first, count));
        });
    }
    if (size == 0) {
        const kernels::Sorted all = sorted(source, {largest, true, true});
        return {storedInOrder(copyAs(firstOfRows(all.values, k), dtype)),
                storedInOrder(copyAs(firstOfRows(all.indexes, k), int64Type()))};
    }
    const kernels::ChunkedRows rows(schedule::fusible(cast(source, typeInKernels(dtype))), largest);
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
    if (source.dtype().code == cl::DTypeCode::Uint64 && values.dtype().kind == cl::NumberKind::Signed) {
        // No dtype holds both, but nothing is less than a negative int or than 0.
        const Array sought = withInteger(Operation::Maximum, cast(values, source.queue(), int64Type(), "values"), 0);
        return countLess(source, cast(sought, source.dtype()));
    }
    if (lacksFloatFor(source) && values.dtype().isFloating()) {
        return countLess(cast(source, int64Type()), ceilingsOf(source.queue(), values));
    }
    return countLess(cast(source, dtype), cast(values, source.queue(), dtype, "values"));
}

} // namespace rindow::array
