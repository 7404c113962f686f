#include "array/host/reductions.hpp"

#include "array/host/block_reader.hpp"
#include "array/host/direct_reductions.hpp"
#include "array/host/monoids.hpp"
#include "array/host/threads.hpp"

#include <numeric>

namespace rindow::host {
namespace {

// A row is reduced in so many partial results side by side. A short one is gone through in order.
constexpr int64_t partsOfLongRow = 64;
constexpr int64_t partsOfRow = 16;
constexpr int64_t minLongRow = 512;
constexpr int64_t minRowInParts = 32;
// Rounding errors pile up within such a block of a scan, and over the blocks.
constexpr int64_t scanBlock = 256;
// Only a queue with a raised limit gives the host so many.
constexpr int64_t minTermsForThreads = 1 << 21;

struct Extent {
    Extent(const array::Shape& shape, array::AxisRange axes)
    {
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            (axis < axes.first ? outer : (axis < axes.last ? length : inner)) *= shape[axis];
        }
    }
    int64_t count() const { return outer * length * inner; }

    int64_t outer = 1;
    int64_t length = 1;
    int64_t inner = 1;
};

// Hands out the lanes of a reader in pieces of any length.
template <class Term>
class Terms {
public:
    // No block crosses the end of a row, since the reader would have to copy a broadcast one.
    Terms(BlockReader& reader, int64_t count, int64_t row) : reader_(reader), unread_(count), row_(row) {}
    Terms(BlockReader& reader, int64_t count) : Terms(reader, count, count) {}

    // Returns the next ones, and lowers `count` to as many as lie together.
    const Term* take(int64_t& count)
    {
        if (left_ == 0) {
            left_ = std::min((unread_ - 1) % row_ + 1, static_cast<int64_t>(reader_.maxCount()));
            unread_ -= left_;
            next_ = static_cast<const Term*>(reader_.next(static_cast<size_t>(left_)));
        }
        count = std::min(count, left_);
        left_ -= count;
        return std::exchange(next_, next_ + count);
    }

private:
    BlockReader& reader_;
    int64_t unread_;
    int64_t row_;
    int64_t left_ = 0;
    const Term* next_ = nullptr;
};

template <class Term, class Monoid>
void reduceShortRows(Terms<Term>& terms, const Extent& extent, typename Monoid::Result* results)
{
    typename Monoid::First first = Monoid::neutral();
    typename Monoid::Second second = Monoid::noSecond();
    for (int64_t left = extent.count(), index = 0; left != 0;) {
        int64_t count = left;
        const Term* next = terms.take(count);
        left -= count;
        for (const Term* end = next + count; next != end;) {
            for (const int64_t stop = std::min(extent.length, index + (end - next)); index < stop; ++index) {
                Monoid::add(first, second, *next++, static_cast<int32_t>(index));
            }
            if (index == extent.length) {
                *results++ = Monoid::finished(first, second);
                first = Monoid::neutral();
                second = Monoid::noSecond();
                index = 0;
            }
        }
    }
}

template <class Term, class Monoid>
void reduceAll(BlockReader& reader, const Extent& extent, void* lanes)
{
    const bool isRow = extent.inner == 1;
    Terms<Term> terms(reader, extent.count(), isRow && extent.length >= minLongRow ? extent.length : extent.count());
    auto* results = static_cast<typename Monoid::Result*>(lanes);
    if (isRow && extent.length < minRowInParts) {
        return reduceShortRows<Term, Monoid>(terms, extent, results);
    }
    const int64_t width = !isRow ? extent.inner : (extent.length >= minLongRow ? partsOfLongRow : partsOfRow);
    const Scratch<typename Monoid::First, 512> firstParts(width);
    const Scratch<typename Monoid::Second, 512> secondParts(width);
    auto* firsts = firstParts.data();
    auto* seconds = secondParts.data();
    const int32_t indexStep = isRow ? 1 : 0;
    for (int64_t outer = 0; outer < extent.outer; ++outer) {
        std::fill_n(firsts, width, Monoid::neutral());
        std::fill_n(seconds, width, Monoid::noSecond());
        for (int64_t left = extent.length * extent.inner, part = 0, index = 0; left != 0;) {
            int64_t count = std::min(left, width - part);
            const Term* next = terms.take(count);
            const auto narrowIndex = static_cast<int32_t>(index);
            const auto narrowCount = static_cast<int32_t>(count);
            auto* first = firsts + part;
            auto* second = seconds + part;
            RINDOW_VECTORISED
            for (int32_t at = 0; at < narrowCount; ++at) {
                Monoid::add(first[at], second[at], next[at], narrowIndex + at * indexStep);
            }
            left -= count;
            part = part + count < width ? part + count : 0;
            index += isRow ? count : (part == 0 ? 1 : 0);
        }
        for (int64_t half = isRow ? width / 2 : 0; half != 0; half /= 2) {
            RINDOW_VECTORISED
            for (int64_t at = 0; at < half; ++at) {
                Monoid::merge(firsts[at], seconds[at], firsts[half + at], seconds[half + at]);
            }
        }
        for (int64_t at = 0; at < extent.inner; ++at) {
            *results++ = Monoid::finished(firsts[at], seconds[at]);
        }
    }
}

using Reducer = void (*)(BlockReader&, const Extent&, void*);

Reducer reducerFor(const cl::DType& dtype, ReductionKind kind)
{
    if (kind == ReductionKind::Argmin || kind == ReductionKind::Argmax) {
        return visitLanes(dtype, [kind](auto term) -> Reducer {
            using Term = decltype(term);
            return kind == ReductionKind::Argmin ? fastest<reduceAll<Term, Indexed<Term, ReductionKind::Min>>>()
                                                 : fastest<reduceAll<Term, Indexed<Term, ReductionKind::Max>>>();
        });
    }
    return visitPlain(dtype, kind, [](auto term, auto monoid) -> Reducer {
        constexpr bool carriesErrors = std::is_same_v<decltype(monoid), Plain<double, ReductionKind::Sum>>;
        return fastest<reduceAll<decltype(term), std::conditional_t<carriesErrors, Compensated, decltype(monoid)>>>();
    });
}

// Each thread takes a range of the first axis, which is not reduced, so the results have the same bits as on one.
array::Storage reduceOnThreads(const array::Array& terms, array::AxisRange axes, const cl::DType& dtype,
                               Reducer reducer)
{
    const Extent whole(terms.shape(), axes);
    const int64_t rows = terms.shape()[0];
    const int64_t parts = std::min(rows, threadsFor(*terms.queue()->device(), static_cast<double>(whole.count())));
    // Only this thread may make a reader, since that looks at the graph.
    std::vector<std::pair<std::unique_ptr<BlockReader>, Extent>> readers;
    for (int64_t part = 0; part < parts; ++part) {
        array::Layout layout = terms.layout;
        layout.offset += rows * part / parts * layout.strides[0];
        layout.shape[0] = rows * (part + 1) / parts - rows * part / parts;
        readers.emplace_back(std::make_unique<BlockReader>(terms.viewed(layout)), Extent(layout.shape, axes));
    }
    const auto bytesOfRow = whole.outer / rows * whole.inner * static_cast<int64_t>(laneBytes(array::typeFor(dtype)));
    array::Storage result = resultFrom(whole.outer * whole.inner, dtype, [&](void* lanes) {
        shareAmongThreads(parts, parts, [&](int64_t first, int64_t end) {
            for (int64_t part = first; part < end; ++part) {
                const auto& [reader, extent] = readers[static_cast<size_t>(part)];
                reducer(*reader, extent, static_cast<char*>(lanes) + rows * part / parts * bytesOfRow);
            }
        });
    });
    for (const auto& [reader, extent] : readers) {
        reader->reportTo(result.errors);
    }
    return result;
}

template <class Term, class Monoid>
void scanInPlace(Term* values, const Extent& extent)
{
    using First = typename Monoid::First;
    // Only -0.0 leaves the sign of a zero alone.
    const First neutral = Monoid::neutral() == 0 && !Monoid::isOrder ? static_cast<First>(-0.0) : Monoid::neutral();
    const int64_t inner = extent.inner;
    // The product of a block could leave the range of floats where no result does.
    const int64_t block = Monoid::neutral() == 1 ? extent.length : scanBlock;
    const Scratch<First, 512> carries(inner);
    const Scratch<First, 512> withins(inner);
    for (int64_t outer = 0; outer < extent.outer; ++outer) {
        std::fill_n(carries.data(), inner, neutral);
        for (int64_t begin = 0; begin < extent.length; begin += block) {
            const int64_t rows = std::min(block, extent.length - begin);
            First* carry = carries.data();
            First* within = withins.data();
            std::fill_n(within, inner, neutral);
            if (inner == 1) {
                First sum = neutral;
                const First before = *carry;
                for (int64_t row = 0; row < rows; ++row) {
                    sum = Monoid::merged(sum, values[row]);
                    values[row] = static_cast<Term>(Monoid::merged(before, sum));
                }
                *within = sum;
            }
            for (int64_t row = 0; inner != 1 && row < rows; ++row) {
                Term* next = values + row * inner;
                RINDOW_VECTORISED
                for (int64_t at = 0; at < inner; ++at) {
                    within[at] = Monoid::merged(within[at], next[at]);
                    next[at] = static_cast<Term>(Monoid::merged(carry[at], within[at]));
                }
            }
            std::transform(carry, carry + inner, within, carry, Monoid::merged);
            values += rows * inner;
        }
    }
}

template <class Term, class Monoid>
void mergeRows(BlockReader& reader, const int64_t* keys, const Extent& extent, int64_t bins, void* lanes)
{
    const int64_t width = extent.inner;
    Terms<Term> terms(reader, extent.count());
    const Scratch<typename Monoid::First> totals(bins * width);
    std::fill_n(totals.data(), bins * width, Monoid::neutral());
    for (int64_t row = 0; row < extent.length; ++row) {
        for (int64_t done = 0, count = 0; done < width; done += count) {
            const Term* next = terms.take(count = width - done);
            auto* total = totals.data() + keys[row] * width + done;
            RINDOW_VECTORISED
            for (int64_t at = 0; at < count; ++at) {
                total[at] = Monoid::merged(total[at], next[at]);
            }
        }
    }
    std::copy_n(totals.data(), bins * width, static_cast<Term*>(lanes));
}

} // namespace

array::Storage reduce(const array::Array& terms, array::AxisRange axes, ReductionKind kind)
{
    if (canReduceDirectly(terms, axes, kind)) {
        return reduceDirectly(terms, axes, kind);
    }
    const Extent extent(terms.shape(), axes);
    const bool givesIndexes = kind == ReductionKind::Argmin || kind == ReductionKind::Argmax;
    const cl::DType& dtype = givesIndexes ? array::int64Type() : terms.dtype();
    const Reducer reducer = reducerFor(terms.dtype(), kind);
    // A failure names its element, which a reader counts from its own start.
    if (extent.count() >= minTermsForThreads && axes.first != 0 && !terms.node->mayFail()) {
        return reduceOnThreads(terms, axes, dtype, reducer);
    }
    BlockReader reader(terms);
    array::Storage result =
        resultFrom(extent.outer * extent.inner, dtype, [&](void* lanes) { reducer(reader, extent, lanes); });
    reader.reportTo(result.errors);
    return result;
}

array::Storage scan(const array::Array& terms, array::AxisRange axes, ReductionKind kind)
{
    const Extent extent(terms.shape(), axes);
    BlockReader reader(terms);
    array::Storage result = resultFrom(extent.count(), terms.dtype(), [&](void* lanes) {
        reader.readAll(static_cast<size_t>(extent.count()), lanes);
        visitPlain(terms.dtype(), kind, [&](auto term, auto monoid) {
            scanInPlace<decltype(term), decltype(monoid)>(static_cast<decltype(term)*>(lanes), extent);
        });
    });
    reader.reportTo(result.errors);
    return result;
}

array::Storage reduceByKey(const array::Array& keys, const array::Array* values, int64_t bins, ReductionKind kind)
{
    const auto count = static_cast<size_t>(keys.count());
    BlockReader ofKeys(keys);
    std::optional<BlockReader> ofValues;
    if (values != nullptr) {
        ofValues.emplace(*values);
    }
    const cl::DType& dtype = values != nullptr ? values->dtype() : array::int64Type();
    const size_t block = std::min(ofKeys.maxCount(), ofValues ? ofValues->maxCount() : count);
    array::Storage result = resultFrom(bins, dtype, [&](void* lanes) {
        visitPlain(dtype, kind, [&](auto term, auto monoid) {
            using Term = decltype(term);
            using Monoid = decltype(monoid);
            const Scratch<typename Monoid::First> totals(bins);
            std::fill_n(totals.data(), bins, Monoid::neutral());
            for (size_t done = 0; done < count; done += block) {
                const size_t part = std::min(block, count - done);
                const auto* key = static_cast<const uint64_t*>(ofKeys.next(part));
                const auto* value = ofValues ? static_cast<const Term*>(ofValues->next(part)) : nullptr;
                for (size_t at = 0; at < part; ++at) {
                    if (key[at] < static_cast<uint64_t>(bins)) {
                        totals[key[at]] = Monoid::merged(totals[key[at]], value != nullptr ? value[at] : 1);
                    }
                }
            }
            std::copy_n(totals.data(), bins, static_cast<Term*>(lanes));
        });
    });
    ofKeys.reportTo(result.errors);
    if (ofValues) {
        ofValues->reportTo(result.errors);
    }
    return result;
}

array::Storage reduceRowsByKey(const array::Array& keys, const array::Array& rows, int64_t bins, ReductionKind kind)
{
    const Extent extent(rows.shape(), {0, 1});
    BlockReader ofKeys(keys);
    BlockReader ofRows(rows);
    const Scratch<int64_t> all(extent.length);
    ofKeys.readAll(static_cast<size_t>(extent.length), all.data());
    array::Storage result = resultFrom(bins * extent.inner, rows.dtype(), [&](void* lanes) {
        visitPlain(rows.dtype(), kind, [&](auto term, auto monoid) {
            fastest<mergeRows<decltype(term), decltype(monoid)>>()(ofRows, all.data(), extent, bins, lanes);
        });
    });
    ofRows.reportTo(result.errors);
    return result;
}

array::Storage reduceSpans(const array::Array& values, const array::Array& starts, ReductionKind kind)
{
    BlockReader ofValues(values);
    BlockReader ofStarts(starts);
    const Scratch<int64_t> ends(starts.count() + 1);
    ofStarts.readAll(static_cast<size_t>(starts.count()), ends.data());
    ends[starts.count()] = values.count();
    array::Storage result = resultFrom(starts.count(), values.dtype(), [&](void* lanes) {
        visitPlain(values.dtype(), kind, [&](auto term, auto monoid) {
            using Term = decltype(term);
            using Monoid = decltype(monoid);
            Terms<Term> terms(ofValues, values.count());
            for (int64_t span = 0, spans = starts.count(); span < spans; ++span) {
                auto total = Monoid::neutral();
                for (int64_t left = ends[span + 1] - ends[span], count = 0; left > 0; left -= count) {
                    const Term* next = terms.take(count = left);
                    total = std::accumulate(next, next + count, total, Monoid::merged);
                }
                static_cast<Term*>(lanes)[span] = static_cast<Term>(total);
            }
        });
    });
    ofValues.reportTo(result.errors);
    ofStarts.reportTo(result.errors);
    return result;
}

} // namespace rindow::host
