#include "array/host/ordering.hpp"

#include "array/host/block_reader.hpp"
#include "array/host/item_sort.hpp"
#include "array/host/network_sort.hpp"

#include <numeric>

namespace rindow::host {
namespace {

// Longer rows of ints are quicker by their digits, which are often few.
constexpr int64_t maxIntsForNetwork = 2048;
// Below this, a part is sorted rather than divided.
constexpr ptrdiff_t minDivided = 16;

template <class Lane>
void makeKeys(size_t count, uint64_t* keys, const Lane* values, uint64_t flip)
{
    RINDOW_VECTORISED
    for (size_t at = 0; at < count; ++at) {
        keys[at] = keyOf(values[at], flip);
    }
}

// Moves to the front what `isFirst`, and returns its end. It takes no branch that depends on an element.
template <class Lane, class IsFirst>
Lane* moveToFront(Lane* first, Lane* end, const IsFirst& isFirst)
{
    for (Lane* at = first; at != end; ++at) {
        const Lane value = std::exchange(*at, *first);
        *first = value;
        first += isFirst(value) ? 1 : 0;
    }
    return first;
}

// Puts into each of the ascending `places` what a sort would. After so many `rounds` of bad luck it does sort.
template <class Lane>
void selectPlaces(Lane* first, Lane* end, Lane* const* places, Lane* const* endOfPlaces, int rounds)
{
    for (; places != endOfPlaces; --rounds) {
        const ptrdiff_t count = end - first;
        if (count < minDivided || rounds == 0) {
            return std::sort(first, end);
        }
        const auto [low, high] = std::minmax(first[count / 4], first[count - count / 4]);
        const Lane pivot = std::clamp(first[count / 2], low, high);
        Lane* middle = moveToFront(first, end, [pivot](Lane value) { return value < pivot; });
        const bool isLeast = middle == first;
        middle = isLeast ? moveToFront(first, end, [pivot](Lane value) { return value == pivot; }) : middle;
        Lane* const* later = std::lower_bound(places, endOfPlaces, middle);
        isLeast ? void() : selectPlaces(first, middle, places, later, rounds - 1);
        first = middle;
        places = later;
    }
}

template <class Lane>
size_t compact(size_t count, Lane* kept, const Lane* values, const Flag* flags)
{
    constexpr size_t minLanesPerSparse = 32;
    uint32_t wanted = 0;
    RINDOW_VECTORISED_WITH(reduction(+ : wanted))
    for (size_t at = 0; at < count; ++at) {
        wanted += flags[at];
    }
    size_t total = 0;
    if (wanted * minLanesPerSparse <= count) {
        for (const Flag* next = flags; total < wanted; ++next) {
            next = static_cast<const Flag*>(std::memchr(next, 1, static_cast<size_t>(flags + count - next)));
            kept[total++] = values[next - flags];
        }
        return total;
    }
    for (size_t at = 0; at < count; ++at) {
        kept[total] = values[at];
        total += flags[at];
    }
    return total;
}

// Many searches take each step together, so that none waits for its own last load.
template <class Lane>
void searchEach(size_t count, int64_t* lows, const Lane* values, const Lane* sorted, int64_t length)
{
    std::fill_n(lows, count, 0);
    for (int64_t left = length; left > 0; left /= 2) {
        for (size_t at = 0; at < count; ++at) {
            const Lane middle = sorted[lows[at] + left / 2];
            // NOLINTNEXTLINE(misc-redundant-expression): NaN is greater than any number
            const bool isLess = (middle < values[at]) | ((values[at] != values[at]) & (middle == middle));
            lows[at] += (left - left / 2) * (isLess ? 1 : 0);
        }
    }
}

// Returns an Array with no node if the network does not suit.
array::Array sortedByNetwork(const array::Array& source, int64_t length, bool isDescending)
{
    const cl::DType& dtype = source.dtype();
    if (dtype.kind == cl::NumberKind::Bool || (!dtype.isFloating() && length > maxIntsForNetwork)) {
        return {};
    }
    BlockReader reader(source);
    bool isSorted = false;
    array::Storage values = resultFrom(source.count(), dtype, [&](void* lanes) {
        reader.readAll(static_cast<size_t>(source.count()), lanes);
        visitLanes(dtype, [&](auto lane) {
            if constexpr (sizeof(lane) != sizeof(Flag)) {
                isSorted =
                    sortByNetwork(static_cast<decltype(lane)*>(lanes), source.count() / length, length, isDescending);
            }
        });
    });
    reader.reportTo(values.errors);
    return isSorted ? storedIn(source.queue(), dtype, source.shape(), std::move(values)) : array::Array();
}

} // namespace

Ordered firstInOrder(const array::Array& source, int64_t k, bool isDescending, bool givesValues, bool givesIndexes)
{
    const size_t last = source.shape().size() - 1;
    if (!givesIndexes && k == source.shape()[last]) {
        if (array::Array values = sortedByNetwork(source, k, isDescending); values.node) {
            return {std::move(values), {}};
        }
    }
    const auto length = static_cast<size_t>(source.shape()[last]);
    array::Shape shape = source.shape();
    shape[last] = k;
    const auto count = static_cast<size_t>(countOf(shape));
    BlockReader reader(source);
    const Scratch<uint64_t, 4096> memory(4 * length);
    uint64_t* const keys = memory.data();
    uint64_t* const items = keys + length;
    array::Storage indexes = givesIndexes ? array::Storage::onHost(count * sizeof(int64_t)) : array::Storage();
    array::Storage values = resultFrom(givesValues ? count : 0, source.dtype(), [&](void* lanes) {
        visitLanes(source.dtype(), [&](auto lane) {
            using Lane = decltype(lane);
            for (size_t done = 0; done < count; done += k) {
                const auto* row = static_cast<const Lane*>(reader.nextTogether(length, keys + 3 * length));
                fastest<makeKeys<Lane>>()(length, keys, row, isDescending ? UINT64_MAX : 0);
                std::iota(items, items + length, 0);
                sortItems(length, items, items + length, keys);
                for (int64_t at = 0; givesValues && at < k; ++at) {
                    static_cast<Lane*>(lanes)[done + at] = row[items[at] & indexMask];
                }
                for (int64_t at = 0; givesIndexes && at < k; ++at) {
                    reinterpret_cast<uint64_t*>(indexes.whole.data())[done + at] = items[at] & indexMask;
                }
            }
        });
    });
    const auto wanted = [&](array::Storage& storage, const cl::DType& dtype) {
        reader.reportTo(storage.errors);
        return storedIn(source.queue(), dtype, shape, std::move(storage));
    };
    return {givesValues ? wanted(values, source.dtype()) : array::Array(),
            givesIndexes ? wanted(indexes, array::int64Type()) : array::Array()};
}

std::vector<double> elementsOfRanks(const array::Array& source, const std::vector<int64_t>& ranks)
{
    constexpr int maxRounds = 64;
    const auto count = static_cast<size_t>(source.count());
    BlockReader reader(source);
    const Scratch<uint64_t> memory(count);
    reader.readAll(count, memory.data());
    array::PendingErrors errors;
    reader.reportTo(errors);
    errors.raise();
    std::vector<double> found(ranks.size(), NAN);
    visitLanes(source.dtype(), [&](auto lane) {
        using Lane = decltype(lane);
        auto* const all = reinterpret_cast<Lane*>(memory.data());
        if (std::none_of(all, all + count, [](Lane value) { return std::isnan(value); })) {
            std::vector<Lane*> places(ranks.size());
            std::transform(ranks.begin(), ranks.end(), places.begin(), [all](int64_t rank) { return all + rank; });
            selectPlaces(all, all + count, places.data(), places.data() + places.size(), maxRounds);
            std::transform(places.begin(), places.end(), found.begin(),
                           [](const Lane* place) { return static_cast<double>(*place); });
        }
    });
    return found;
}

array::Array countLess(const array::Array& sorted, const array::Array& values)
{
    const auto count = static_cast<size_t>(values.count());
    BlockReader ofSorted(sorted);
    BlockReader ofValues(values);
    const Scratch<uint64_t> buffer(sorted.count());
    const void* all = ofSorted.nextTogether(static_cast<size_t>(sorted.count()), buffer.data());
    array::Storage result = array::Storage::onHost(count * sizeof(int64_t));
    visitLanes(values.dtype(), [&, length = sorted.count()](auto lane) {
        using Lane = decltype(lane);
        const size_t block = std::min(ofValues.maxCount(), copiedLanes);
        for (size_t done = 0; done < count; done += block) {
            const size_t part = std::min(block, count - done);
            searchEach(part, reinterpret_cast<int64_t*>(result.whole.data()) + done,
                       static_cast<const Lane*>(ofValues.next(part)), static_cast<const Lane*>(all), length);
        }
    });
    ofValues.reportTo(result.errors);
    ofSorted.reportTo(result.errors);
    return storedIn(sorted.queue(), array::int64Type(), values.shape(), std::move(result));
}

array::Array keptWhere(const array::Array& mask, const array::Array& source)
{
    const auto count = static_cast<size_t>(mask.count());
    BlockReader flags(mask);
    BlockReader values(source);
    const size_t block = std::min(flags.maxCount(), values.maxCount());
    const Scratch<uint64_t> kept(count);
    size_t total = 0;
    visitLanes(array::typeFor(source.dtype()), [&](auto lane) {
        using Lane = decltype(lane);
        for (size_t done = 0; done < count; done += block) {
            const size_t part = std::min(block, count - done);
            total += compact(part, reinterpret_cast<Lane*>(kept.data()) + total,
                             static_cast<const Lane*>(values.next(part)), static_cast<const Flag*>(flags.next(part)));
        }
    });
    // The number of elements depends on the mask, so its errors cannot wait.
    array::PendingErrors ofMask;
    flags.reportTo(ofMask);
    ofMask.raise();
    array::Storage result = storedFromLanes(kept.data(), total, source.dtype());
    values.reportTo(result.errors);
    return storedIn(mask.queue(), source.dtype(), {static_cast<int64_t>(total)}, std::move(result));
}

} // namespace rindow::host
