#include "array/host/item_sort.hpp"

#include "array/host/vectors.hpp"

#include <numeric>

namespace rindow::host {
namespace {

// Up to here, counting the items before each is quicker than the passes of a radix sort.
constexpr size_t maxRanked = 96;
constexpr uint32_t indexBits = 32;
// For so many items, three passes with wide digits are quicker than four with fewer counters.
constexpr size_t minForWideDigits = 2048;

// The items all differ, so the number of lesser ones is the place of each.
template <int Bytes>
void sortByRank(size_t count, uint64_t* items)
{
    using Vector = typename VectorOf<int64_t, Bytes>::Type;
    constexpr size_t vectors = 4;
    constexpr size_t atOnce = vectors * sizeof(Vector) / sizeof(int64_t);
    // A processor compares only signed vectors.
    int64_t flipped[maxRanked + atOnce];
    for (size_t at = 0; at < count + atOnce; ++at) {
        flipped[at] = static_cast<int64_t>(items[std::min(at, count - 1)] ^ uint64_t{1} << 63U);
    }
    for (size_t first = 0; first < count; first += atOnce) {
        Vector own[vectors];
        Vector counts[vectors] = {};
        load(own, flipped + first);
        for (size_t other = 0; other < count; ++other) {
            RINDOW_UNROLLED
            for (size_t at = 0; at < vectors; ++at) {
                countWhere(counts[at], own[at] > flipped[other]);
            }
        }
        int64_t ranks[atOnce];
        store(ranks, counts);
        for (size_t at = 0; at < std::min(atOnce, count - first); ++at) {
            items[ranks[at]] = static_cast<uint64_t>(flipped[first + at]) ^ uint64_t { 1 } << 63U;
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

} // namespace

// The high half of an item gets the leading bits in which the keys differ, so eight bytes move in place of twelve.
// Items that tie in those are sorted again.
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
    count <= maxRanked ? fastest<sortByRank<16>, sortByRank<32>>()(count, items)
                       : byDigits(count, items, spare, bits - shift);
    for (size_t first = 0, end = 1; shift != 0 && first < count; first = end++) {
        while (end < count && (items[end] ^ items[first]) <= indexMask) {
            ++end;
        }
        if (end - first > 1) {
            sortItems(end - first, items + first, spare, keys);
        }
    }
}

} // namespace rindow::host
