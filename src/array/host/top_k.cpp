#include "array/host/top_k.hpp"

#include "array/host/item_sort.hpp"
#include "array/host/leasts.hpp"
#include "array/host/placement.hpp"
#include "array/host/scratch.hpp"
#include "array/host/threads.hpp"

#include <deque>
#include <numeric>

namespace rindow::host {
namespace {

constexpr int64_t minElementsPerSifted = 4;
// Parts of a block are read again, so it stays in the cache, unless k is large.
constexpr int64_t bytesOfSiftedBlock = 1 << 16;
constexpr int64_t minRowsOfSiftedBlock = 8;
constexpr int64_t minBytesOfChunks = 64;
// Threads share a long row in pieces.
constexpr int64_t minElementsOfPiece = 1 << 15;
constexpr int64_t piecesOfThread = 2;

int64_t powerOfTwoFrom(int64_t least)
{
    int64_t power = 1;
    while (power < least) {
        power *= 2;
    }
    return power;
}

// Returns a bound that at least k of the keys are within. Unless there are ties, at most `slack` more are. It writes
// over a vector's worth of keys behind them.
template <int Bytes, class Key>
Key boundOf(Key* keys, int64_t count, int64_t k, int64_t slack)
{
    using Count = std::conditional_t<sizeof(Key) == sizeof(int64_t), int64_t, int32_t>;
    constexpr int64_t lanes = Leasts<Key, Bytes, false>::lanes;
    std::fill_n(keys + count, lanes, greatestOf<Key>);
    Key low = 0;
    Key high = greatestOf<Key>;
    bool hasNoLow = true;
    // Pivots come in a scattered order, which sorted keys cannot defeat.
    const int64_t period = powerOfTwoFrom(count);
    for (int64_t turn = 0; turn < period; ++turn) {
        const Key pivot = keys[std::min(turn * (period * 49 / 128 | 1) & (period - 1), count)];
        if (!((pivot < high) & (hasNoLow | (pivot > low)))) {
            continue;
        }
        typename VectorOf<Count, Bytes>::Type counts{};
        for (int64_t at = 0; at < count; at += lanes) {
            typename VectorOf<Key, Bytes>::Type others;
            load(others, keys + at);
            countWhere(counts, others <= pivot);
        }
        Count ofLanes[lanes];
        store(ofLanes, counts);
        const int64_t within = std::accumulate(ofLanes, ofLanes + lanes, Count{0});
        (within < k ? low : high) = pivot;
        hasNoLow &= within >= k;
        if (within >= k && within <= k + slack) {
            break;
        }
    }
    return high;
}

// Keeps the candidates for the least k of a row, in the order of their places. A block of the row is cut into more than
// k interleaved chunks. The kth of their least elements is no less than the kth of all, and few chunks reach it.
template <class Element>
class Sieve {
public:
    Sieve(int64_t k, int64_t length, Element flip)
        : k_(k), flip_(flip), coarse_(powerOfTwoFrom(2 * k - 1)),
          block_(std::min(length,
                          std::max<int64_t>(bytesOfSiftedBlock / sizeof(Element), minRowsOfSiftedBlock * coarse_))),
          chunks_(powerOfTwoFrom(std::max<int64_t>({coarse_, minBytesOfChunks / sizeof(Element),
                                                    std::llround(std::sqrt(static_cast<double>(block_ * k)) / 2)}))),
          leasts_(2 * chunks_), copy_(block_), chosen_(chunks_)
    {
        reserve(2 * k + 2 * chunks_);
    }

    template <int Bytes>
    static void sift(Sieve* self, const Element* row, int64_t stride, int64_t first, int64_t end)
    {
        self->count_ = 0;
        self->bound_ = greatestOf<Element>;
        self->takesTies_ = true;
        for (int64_t start = first; start < end; start += self->block_) {
            const int64_t length = std::min(self->block_, end - start);
            Element* const copy = self->copy_.data();
            pack(copy, row + start * stride, stride, stride != 1 ? length : 0);
            self->siftBlock<Bytes>(stride != 1 ? copy : row + start, start, length);
        }
    }

    void join(const Sieve& later)
    {
        reserve(count_ + later.count_);
        std::copy_n(later.keys_.begin(), later.count_, keys_.begin() + count_);
        std::copy_n(later.places_.begin(), later.count_, places_.begin() + count_);
        count_ += later.count_;
    }

    void finish(const Element* row, int64_t stride, int64_t length, Element* values, int64_t* indexes)
    {
        const auto count = static_cast<size_t>(count_);
        uint64_t* const items = memory_.data() + count;
        for (size_t at = 0; at < count; ++at) {
            memory_[at] = keyOf(keys_[at], 0);
            items[at] = at;
        }
        count > 1 ? sortItems(count, items, items + count, memory_.data()) : void();
        int64_t found = std::min(k_, count_);
        std::transform(items, items + found, indexes, [this](uint64_t item) { return places_[item & indexMask]; });
        // NaN comes last. The places stay within the row even if another queue changes it meanwhile.
        for (int64_t place = 0; found < k_; ++place) {
            indexes[found] = place % length;
            found += place >= length || std::isnan(row[place * stride]) ? 1 : 0;
        }
        std::transform(indexes, indexes + k_, values, [=](int64_t place) { return row[place * stride]; });
    }

private:
    // A flipped element, wide enough that the lanes of its vector can count.
    using Key = decltype(Element() + 0);

    void reserve(int64_t count)
    {
        const size_t size = std::max(keys_.size(), static_cast<size_t>(count + minBytesOfChunks));
        keys_.resize(size);
        places_.resize(size);
        memory_.resize(3 * size);
    }

    template <int Bytes>
    void siftBlock(const Element* elements, int64_t start, int64_t length)
    {
        Element* const leasts = leasts_.data();
        Leasts<Element, Bytes, false>::ofChunks(leasts, elements, length, chunks_, flip_);
        std::copy_n(leasts, chunks_, leasts + chunks_);
        Leasts<Element, Bytes, false>::fold(leasts + chunks_, chunks_, coarse_);
        Key* const coarse = std::copy_n(leasts + chunks_, coarse_, &keys_[count_]) - coarse_;
        if (count_ == 0 || std::count_if(coarse, coarse + coarse_, [this](Key key) { return key < bound_; }) >= k_) {
            bound_ = boundOf<Bytes>(coarse, coarse_, k_, k_ / 8);
            takesTies_ = true;
        }
        for (int64_t done = 0; done < length;) {
            done = takesTies_ ? take(elements, start, done, length, std::less_equal<>())
                              : take(elements, start, done, length, std::less<>());
            if (count_ > 2 * k_ || (count_ >= k_ && start != 0)) {
                prune<Bytes>();
            }
        }
    }

    // Goes through the chunks that have candidates. Returns how far it has come before there were too many.
    template <class Passes>
    int64_t take(const Element* elements, int64_t start, int64_t done, int64_t length, Passes passes)
    {
        const Key bound = bound_;
        const Element flip = flip_;
        const Element* const leasts = leasts_.data();
        int32_t* const chosen = chosen_.data();
        int32_t* end = chosen;
        for (int32_t chunk = 0, chunks = static_cast<int32_t>(chunks_); chunk < chunks; ++chunk) {
            *end = chunk;
            end += passes(leasts[chunk], bound) ? 1 : 0;
        }
        int64_t* const places = places_.data();
        int64_t count = count_;
        for (const int64_t most = 2 * k_, step = chunks_; done < length && count <= most && end != chosen;
             done += step) {
            end = done + step > length ? std::lower_bound(chosen, end, length - done) : end;
            for (const int32_t* chunk = chosen; chunk != end; ++chunk) {
                places[count] = done + *chunk;
                count += passes(flipped(elements[done + *chunk], flip), bound) ? 1 : 0;
            }
        }
        for (int64_t taken = std::exchange(count_, count); taken < count; ++taken) {
            keys_[taken] = flipped(elements[places[taken]], flip);
            places[taken] += start;
        }
        return end != chosen ? done : length;
    }

    // Keeps k, which win all later ties.
    template <int Bytes>
    void prune()
    {
        const Key bound = boundOf<Bytes>(keys_.data(), count_, k_, 0);
        int64_t ties = k_ - std::count_if(keys_.data(), keys_.data() + count_, [=](Key key) { return key < bound; });
        int64_t kept = 0;
        for (int64_t at = 0; at < count_ && kept < k_; ++at) {
            const Key key = keys_[kept] = keys_[at];
            places_[kept] = places_[at];
            ties -= key == bound ? 1 : 0;
            kept += (key < bound) | ((key == bound) & (ties >= 0)) ? 1 : 0;
        }
        count_ = kept;
        // The bound of this block may be lower yet.
        if (bound <= bound_) {
            bound_ = bound;
            takesTies_ = false;
        }
    }

    int64_t k_;
    Element flip_;
    // A bound comes from so many chunks, each of which joins several of the others.
    int64_t coarse_;
    int64_t block_;
    int64_t chunks_;
    Scratch<Element> leasts_;
    Scratch<Element> copy_;
    Scratch<int32_t> chosen_;
    std::vector<Key> keys_;
    std::vector<int64_t> places_;
    std::vector<uint64_t> memory_;
    int64_t count_ = 0;
    Key bound_ = 0;
    bool takesTies_ = true;
};

template <class Key>
void siftAll(const Key* elements, const array::Layout& matrix, int64_t k, Key flip, Key* values, int64_t* indexes,
             int64_t threads)
{
    const int64_t rows = matrix.shape[0];
    const int64_t length = matrix.shape[1];
    const int64_t stride = matrix.strides[1];
    const auto sift = fastest<Sieve<Key>::template sift<16>, Sieve<Key>::template sift<32>>();
    const int64_t pieces = rows < 2 * threads && threads > 1
                               ? std::min(piecesOfThread * threads, length / std::max(minElementsOfPiece, 16 * k))
                               : 1;
    shareAmongThreads(rows, pieces > 1 ? 1 : threads, [&](int64_t firstRow, int64_t endOfRows) {
        std::deque<Sieve<Key>> sieves;
        while (static_cast<int64_t>(sieves.size()) < std::max<int64_t>(pieces, 1)) {
            sieves.emplace_back(k, length, flip);
        }
        const auto count = static_cast<int64_t>(sieves.size());
        for (int64_t row = firstRow; row < endOfRows; ++row) {
            const Key* own = elements + row * matrix.strides[0];
            if (count == 1) {
                sift(&sieves.front(), own, stride, 0, length);
            } else {
                shareAmongThreads(count, threads, [&](int64_t first, int64_t end) {
                    for (int64_t piece = first; piece < end; ++piece) {
                        sift(&sieves[piece], own, stride, length * piece / count, length * (piece + 1) / count);
                    }
                });
                std::for_each(sieves.begin() + 1, sieves.end(), [&](const auto& later) { sieves.front().join(later); });
            }
            sieves.front().finish(own, stride, length, values + row * k, indexes + row * k);
        }
    });
}

} // namespace

bool isWorthSifting(int64_t length, int64_t k)
{
    return k * minElementsPerSifted <= length && k <= INT32_MAX / 16;
}

Ordered bestOfRows(const array::Array& matrix, int64_t k, bool isDescending, const array::Shape& shape)
{
    cl::Queue& queue = *matrix.queue();
    const cl::DType& dtype = matrix.dtype();
    const array::Storage& source = *matrix.node->storage;
    array::Storage values = roomFor(queue, countOf(shape), dtype);
    array::Storage indexes = roomFor(queue, countOf(shape), array::int64Type());
    array::HostBytes window;
    const char* bytes = firstElementOf(matrix, window);
    visitFlip(dtype, isDescending, [&](auto flip) {
        using Key = decltype(flip);
        siftAll(reinterpret_cast<const Key*>(bytes), matrix.layout, k, flip,
                reinterpret_cast<Key*>(values.writeOnHost(queue)),
                reinterpret_cast<int64_t*>(indexes.writeOnHost(queue)),
                threadsFor(*queue.device(), static_cast<double>(matrix.count())));
    });
    values.errors.add(source.errors, queue);
    indexes.errors.add(source.errors, queue);
    return {storedIn(matrix.queue(), dtype, shape, std::move(values)),
            storedIn(matrix.queue(), array::int64Type(), shape, std::move(indexes))};
}

} // namespace rindow::host
