#include "array/host/network_sort.hpp"

#include "array/host/library.hpp"
#include "array/host/scratch.hpp"
#include "array/host/vectors.hpp"

#include <limits>

namespace rindow::host {
namespace {

// So many vectors stay in the first cache.
constexpr int64_t maxRunOfNetwork = 1024;

// Batcher's merge exchange, as in Knuth's algorithm 5.2.2M. Each lane of the vectors is sorted by itself.
template <class Number>
void sortLanes(Number* vectors, int64_t count)
{
    constexpr int64_t lanes = lanesOf<Number>;
    int64_t half = 1;
    while (2 * half < count) {
        half *= 2;
    }
    for (int64_t bit = half; bit != 0; bit /= 2) {
        for (int64_t span = half, first = 0, distance = bit; span >= bit;
             distance = span - bit, span /= 2, first = bit) {
            for (int64_t nth = 0, at = first; at + distance < count; ++nth, at = nth + (nth & -bit) + first) {
                typename VectorOf<Number>::Type one;
                typename VectorOf<Number>::Type other;
                load(one, vectors + at * lanes);
                load(other, vectors + (at + distance) * lanes);
                store(vectors + at * lanes, one < other ? one : other);
                store(vectors + (at + distance) * lanes, other < one ? one : other);
            }
        }
    }
}

// Merges so many pairs of runs. Each goes from both its ends to its middle, so no step must look where a run ends.
template <int64_t Pairs, class Number>
void mergeRuns(const Number* runs, int64_t length, Number* merged)
{
    int64_t fronts[Pairs] = {};
    int64_t backs[Pairs] = {};
    for (int64_t done = 0; done < length; ++done) {
        RINDOW_UNROLLED
        for (int64_t pair = 0; pair < Pairs; ++pair) {
            const Number* const first = runs + 2 * length * pair;
            const Number* const last = first + 2 * length - 1;
            const Number one = first[fronts[pair]];
            const Number other = first[length + done - fronts[pair]];
            merged[2 * length * pair + done] = std::min(one, other);
            fronts[pair] += static_cast<int64_t>(one <= other);
            const Number lastOfOne = last[backs[pair] - done - length];
            const Number lastOfOther = last[-backs[pair]];
            merged[2 * length * (pair + 1) - 1 - done] = std::max(lastOfOne, lastOfOther);
            backs[pair] += static_cast<int64_t>(lastOfOne <= lastOfOther);
        }
    }
}

template <class Number>
bool showsOrderOfEquals(const Number* numbers, int64_t count)
{
    if constexpr (std::is_floating_point_v<Number>) {
        using Bits = std::conditional_t<sizeof(Number) == sizeof(uint64_t), uint64_t, uint32_t>;
        const auto negativeZero = library::bitsAs<Bits>(-Number{0});
        Bits shows = 0;
        RINDOW_VECTORISED_WITH(reduction(| : shows))
        for (int64_t at = 0; at < count; ++at) {
            shows |= (std::isnan(numbers[at]) ? 1 : 0) | (library::bitsAs<Bits>(numbers[at]) == negativeZero ? 1 : 0);
        }
        return shows != 0;
    }
    return false;
}

// Each lane takes a row, or one of the runs into which long or few rows are cut.
template <class Number>
bool sortRowsInLanes(Number* rows, int64_t count, int64_t length, bool isDescending)
{
    using Limits = std::numeric_limits<Number>;
    constexpr int64_t lanes = lanesOf<Number>;
    if (showsOrderOfEquals(rows, count * length)) {
        return false;
    }
    int64_t runs = 1;
    while (runs * count < lanes || runs * maxRunOfNetwork < length) {
        runs *= 2;
    }
    const int64_t run = (length - 1) / runs + 1;
    const int64_t together = std::max<int64_t>(lanes / runs, 1);
    const int64_t room = together * runs * run;
    const Scratch<Number> memory(lanes * run + (runs != 1 ? 2 * room : 0));
    Number* const vectors = memory.data();
    for (int64_t top = 0; top < count; top += together) {
        const int64_t height = std::min(together, count - top);
        Number* sorted = runs != 1 ? vectors + lanes * run : rows + top * length;
        for (int64_t first = 0; first < height * runs; first += lanes) {
            const int64_t used = std::min(lanes, height * runs - first);
            std::fill_n(vectors, used < lanes || runs * run != length ? lanes * run : 0,
                        Limits::has_infinity ? Limits::infinity() : Limits::max());
            for (int64_t lane = 0; lane < used; ++lane) {
                const int64_t start = ((first + lane) & (runs - 1)) * run;
                const Number* const row = rows + (top + (runs != 1 ? (first + lane) / runs : lane)) * length;
                for (int64_t at = 0, end = std::min(run, length - start); at < end; ++at) {
                    vectors[at * lanes + lane] = row[start + at];
                }
            }
            sortLanes(vectors, run);
            for (int64_t lane = 0; lane < used; ++lane) {
                for (int64_t at = 0; at < run; ++at) {
                    sorted[(first + lane) * run + at] = vectors[at * lanes + lane];
                }
            }
        }
        Number* spare = runs != 1 ? sorted + room : nullptr;
        for (int64_t merged = run, end = height * runs * run; merged < runs * run; merged *= 2) {
            for (int64_t at = 0; at < end; at += 4 * merged) {
                at + 4 * merged <= end ? mergeRuns<2>(sorted + at, merged, spare + at)
                                       : mergeRuns<1>(sorted + at, merged, spare + at);
            }
            std::swap(sorted, spare);
        }
        for (int64_t row = 0; runs != 1 && row < height; ++row) {
            std::copy_n(sorted + row * runs * run, length, rows + (top + row) * length);
        }
    }
    for (int64_t row = 0; isDescending && row < count; ++row) {
        std::reverse(rows + row * length, rows + (row + 1) * length);
    }
    return true;
}

} // namespace

template <class Number>
bool sortByNetwork(Number* rows, int64_t count, int64_t length, bool isDescending)
{
    return fastest<sortRowsInLanes<Number>>()(rows, count, length, isDescending);
}

template bool sortByNetwork(float*, int64_t, int64_t, bool);
template bool sortByNetwork(double*, int64_t, int64_t, bool);
template bool sortByNetwork(int64_t*, int64_t, int64_t, bool);
template bool sortByNetwork(uint64_t*, int64_t, int64_t, bool);

} // namespace rindow::host
