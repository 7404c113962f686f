#include "array/host/ordering.hpp"

#include "array/host/block_reader.hpp"
#include "array/host/library.hpp"
#include "array/host/network_sort.hpp"

#include <numeric>

namespace rindow::host {
namespace {

// Up to here, counting the items before each is quicker than the passes of a radix sort.
constexpr size_t maxRanked = 96;
// For a larger share of a row, choosing first saves little.
constexpr size_t minElementsPerChosen = 4;
constexpr uint32_t indexBits = 32;
constexpr uint64_t indexMask = UINT32_MAX;
// For so many items, three passes with wide digits are quicker than four with fewer counters.
constexpr size_t minForWideDigits = 2048;
// Longer rows of ints are quicker by their digits, which are often few.
constexpr int64_t maxIntsForNetwork = 2048;
// Below this, a part is sorted rather than divided.
constexpr ptrdiff_t minDivided = 16;

// Returns a key that compares in the wanted order. Both zeros have one key, and NaN has the last.
template <class Lane>
uint64_t keyOf(Lane value, uint64_t flip)
{
    if constexpr (std::is_floating_point_v<Lane>) {
        using Bits = std::conditional_t<sizeof(Lane) == 8, uint64_t, uint32_t>;
        constexpr Bits topBit = Bits{1} << (sizeof(Bits) * 8 - 1);
        const Bits bits = library::bitsAs<Bits>(value);
        const Bits size = bits & ~topBit;
        const Bits key = ((bits ^ static_cast<Bits>(flip)) & topBit) != 0 ? topBit - size : topBit + size;
        return std::isnan(value) ? std::numeric_limits<Bits>::max() : key;
    } else {
        return static_cast<uint64_t>(value) ^ (std::is_signed_v<Lane> ? uint64_t{1} << 63U : 0) ^ flip;
    }
}

template <class Lane>
void makeKeys(size_t count, uint64_t* keys, const Lane* values, uint64_t flip)
{
    RINDOW_VECTORISED
    for (size_t at = 0; at < count; ++at) {
        keys[at] = keyOf(values[at], flip);
    }
}

// The items all differ, so the number of lesser ones is the place of each.
void sortByRank(size_t count, uint64_t* items, uint64_t* spare)
{
    // A processor compares only signed vectors.
    auto* const flipped = reinterpret_cast<int64_t*>(spare);
    RINDOW_VECTORISED
    for (size_t at = 0; at < count; ++at) {
        flipped[at] = static_cast<int64_t>(items[at] ^ uint64_t{1} << 63U);
    }
    constexpr size_t atOnce = 16;
    for (size_t first = 0; first < count; first += atOnce) {
        int64_t own[atOnce];
        int64_t ranks[atOnce] = {};
        for (size_t at = 0; at < atOnce; ++at) {
            own[at] = flipped[std::min(first + at, count - 1)];
        }
        for (size_t other = 0; other < count; ++other) {
            RINDOW_UNROLLED
            for (size_t at = 0; at < atOnce; ++at) {
                ranks[at] += flipped[other] < own[at] ? 1 : 0;
            }
        }
        for (size_t at = 0; at < atOnce; ++at) {
            items[ranks[at]] = static_cast<uint64_t>(own[at]) ^ uint64_t { 1 } << 63U;
        }
    }
}

template <uint32_t DigitBits>
void sortByDigits(size_t count, uint64_t* items, uint64_t* spare, uint32_t bits)
{
    constexpr size_t digits = size_t{1} << DigitBits;
    constexpr uint32_t passes = (indexBits + DigitBits - 1) / DigitBits;
    uint32_t starts[passes][digits] = {};
    for (size_t at = 0; at < count; ++at) {
        RINDOW_UNROLLED
        for (uint32_t pass = 0; pass < passes; ++pass) {
            ++starts[pass][(items[at] >> (indexBits + pass * DigitBits)) % digits];
        }
    }
    uint64_t* from = items;
    for (uint32_t pass = 0; pass * DigitBits < bits; ++pass) {
        uint32_t* start = starts[pass];
        std::exclusive_scan(start, start + digits, start, 0U);
        for (size_t at = 0; at < count; ++at) {
            spare[start[(from[at] >> (indexBits + pass * DigitBits)) % digits]++] = from[at];
        }
        std::swap(from, spare);
    }
    if (from != items) {
        std::copy_n(from, count, items);
    }
}

// Each item has an index of `keys` in its low half, and these ascend. The high half gets the leading bits in which the
// keys differ, so eight bytes move in place of twelve. Items that tie in those are sorted again.
void sortItems(size_t count, uint64_t* items, uint64_t* spare, const uint64_t* keys)
{
    uint64_t least = UINT64_MAX;
    uint64_t greatest = 0;
    for (size_t at = 0; at < count; ++at) {
        least = std::min(least, keys[items[at] & indexMask]);
        greatest = std::max(greatest, keys[items[at] & indexMask]);
    }
    uint32_t bits = 0;
    for (uint32_t step = 32; step != 0; step /= 2) {
        bits += (greatest - least) >> (bits + step) != 0 ? step : 0;
    }
    if (least == greatest) {
        return;
    }
    const uint32_t shift = ++bits > indexBits ? bits - indexBits : 0;
    for (size_t at = 0; at < count; ++at) {
        const uint64_t index = items[at] & indexMask;
        items[at] = (keys[index] - least) >> shift << indexBits | index;
    }
    const auto byDigits = count < minForWideDigits ? sortByDigits<8> : sortByDigits<11>;
    count <= maxRanked ? fastest<sortByRank>()(count, items, spare) : byDigits(count, items, spare, bits - shift);
    for (size_t first = 0, end = 1; shift != 0 && first < count; first = end++) {
        while (end < count && (items[end] ^ items[first]) <= indexMask) {
            ++end;
        }
        if (end - first > 1) {
            sortItems(end - first, items + first, spare, keys);
        }
    }
}

// Lists the indexes among which the first k lie, and returns their number. Each of k chunks has a least key, so the
// greatest of those is no less than the kth.
size_t listCandidates(size_t count, uint64_t* items, const uint64_t* keys, size_t k)
{
    uint64_t bound = UINT64_MAX;
    if (k * minElementsPerChosen <= count) {
        bound = 0;
        for (size_t chunk = 0, size = count / k; chunk < k; ++chunk) {
            bound = std::max(bound, *std::min_element(keys + chunk * size, keys + (chunk + 1) * size));
        }
    }
    size_t listed = 0;
    for (size_t at = 0; at < count; ++at) {
        items[listed] = at;
        listed += keys[at] <= bound ? 1 : 0;
    }
    return listed;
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
                sortItems(listCandidates(length, items, keys, k), items, items + length, keys);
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
