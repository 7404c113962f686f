#include "array/host/direct_reductions.hpp"

#include "array/host/leasts.hpp"
#include "array/host/monoids.hpp"
#include "array/host/placement.hpp"
#include "array/host/threads.hpp"

namespace rindow::host {
namespace {

// Shorter runs are quicker in a kernel or in lanes.
constexpr int64_t minDirectRow = 512;
constexpr int64_t minDirectColumns = 64;
// A row is reduced as a matrix of this width.
constexpr int64_t bytesOfFoldedRow = 128;
constexpr int64_t columnsOfTask = 1024;
// Sizes alone decide the tasks, so a sum has the same bits on any number of threads.
constexpr int64_t wantedTasks = 64;
constexpr int64_t minBytesOfTask = 1 << 16;
// The least element is looked for again in only one such block, and a strided row is packed in them.
constexpr int64_t bytesOfBlock = 1 << 13;
constexpr double reducedBytesOfStep = 4;
constexpr int64_t bytesOfCacheLine = 64;

// Returns the stored terms as [outer, length, inner].
std::optional<array::Array> storedTermsOf(const array::Array& terms, array::AxisRange axes, ReductionKind kind)
{
    const array::Node& node = *terms.node;
    const bool widens = !node.storage && kind == ReductionKind::Sum && node.step.operation == array::Operation::Cast &&
                        !node.dtype.isFloating() && node.dtype.size == sizeof(int64_t);
    const array::Array& stored = widens ? node.step.operands[0] : terms;
    if (!stored.node->storage || terms.count() == 0 || (widens && stored.dtype().isFloating())) {
        return std::nullopt;
    }
    const array::Shape& shape = terms.shape();
    std::optional<array::Layout> layout = widens ? compose(terms.layout, stored.layout) : terms.layout;
    layout = layout ? layout->reshaped({countOf(shape.part(0, axes.first)), countOf(shape.part(axes.first, axes.last)),
                                        countOf(shape.part(axes.last, shape.size()))})
                    : layout;
    return layout ? std::optional(stored.viewed(*layout)) : std::nullopt;
}

// Each way of reducing gives a Part for a piece of a row, or for each column of a matrix, and merges those.
template <class Stored, class Monoid, bool IsBool = false>
struct Summing {
    using Element = Stored;
    using Result = typename Monoid::Result;
    using Part = std::pair<typename Monoid::First, typename Monoid::Second>;

    template <int Bytes, class Put>
    void ofColumns(const Element* matrix, int64_t width, int64_t rows, int64_t pitch, const Put& put) const
    {
        Sums<columnsOfTask> sums(width);
        sums.add(matrix, width, rows, pitch);
        RINDOW_VECTORISED
        for (int64_t at = 0; at < width; ++at) {
            put(at, Part(sums.firsts[at], sums.seconds[at]));
        }
    }

    template <int Bytes>
    Part ofRow(const Element* row, int64_t first, int64_t end) const
    {
        constexpr int64_t width = bytesOfFoldedRow / sizeof(Element);
        const int64_t rest = (end - first) % width;
        Sums<width> sums(width);
        sums.add(row + first, width, (end - first) / width, width);
        sums.add(row + end - rest, rest, 1, 0);
        RINDOW_UNROLLED
        for (int64_t half = width / 2; half != 0; half /= 2) {
            for (int64_t at = 0; at < half; ++at) {
                Monoid::merge(sums.firsts[at], sums.seconds[at], sums.firsts[half + at], sums.seconds[half + at]);
            }
        }
        return {sums.firsts[0], sums.seconds[0]};
    }

    void merge(Part& part, const Part& later) const
    {
        Monoid::merge(part.first, part.second, later.first, later.second);
    }
    Result finished(Part part) const { return Monoid::finished(part.first, part.second); }

private:
    template <int64_t Room>
    struct Sums {
        explicit Sums(int64_t width)
        {
            std::fill_n(firsts, width, Monoid::neutral());
            std::fill_n(seconds, width, Monoid::noSecond());
        }

        // A Buffer's true may be any byte. Four narrow ints fit an int.
        static auto termOf(Element element)
        {
            using Term = std::conditional_t<sizeof(Element) < sizeof(int), int, Result>;
            return static_cast<Term>(IsBool ? element != 0 : element);
        }

        void add(const Element* row, int64_t width, int64_t rows, int64_t pitch)
        {
            // The sum of four is plain, as within a pairwise sum.
            for (; rows >= 4; rows -= 4, row += 4 * pitch) {
                RINDOW_VECTORISED
                for (int64_t at = 0; at < width; ++at) {
                    Monoid::add(firsts[at], seconds[at],
                                (termOf(row[at]) + termOf(row[pitch + at])) +
                                    (termOf(row[2 * pitch + at]) + termOf(row[3 * pitch + at])),
                                0);
                }
            }
            for (; rows != 0; --rows, row += pitch) {
                RINDOW_VECTORISED
                for (int64_t at = 0; at < width; ++at) {
                    Monoid::add(firsts[at], seconds[at], termOf(row[at]), 0);
                }
            }
        }

        alignas(64) typename Monoid::First firsts[Room];
        alignas(64) typename Monoid::Second seconds[Room];
    };
};

template <class Flipped>
struct Least {
    using Element = Flipped;
    using Result = Element;
    using Part = Element;

    template <int Bytes, class Put>
    void ofColumns(const Element* matrix, int64_t width, int64_t rows, int64_t pitch, const Put& put) const
    {
        alignas(64) Element leasts[columnsOfTask];
        Leasts<Element, Bytes, true>::ofColumns(leasts, matrix, width, rows, pitch, flip);
        RINDOW_VECTORISED
        for (int64_t at = 0; at < width; ++at) {
            put(at, leasts[at]);
        }
    }

    template <int Bytes>
    Part ofRow(const Element* row, int64_t first, int64_t end) const
    {
        constexpr int64_t width = bytesOfFoldedRow / sizeof(Element);
        alignas(64) Element leasts[width];
        Leasts<Element, Bytes, true>::ofChunks(leasts, row + first, end - first, width, flip);
        Leasts<Element, Bytes, true>::fold(leasts, width, 1);
        return leasts[0];
    }

    void merge(Part& part, Part later) const { Leasts<Element, 16, true>::lower(part, later); }
    Result finished(Part part) const { return flipped(part, flip); }

    Element flip;
};

template <class Flipped>
struct PlaceOfLeast {
    using Element = Flipped;
    using Result = int64_t;
    using Part = std::pair<Element, int64_t>;

    template <int Bytes>
    Part ofRow(const Element* row, int64_t first, int64_t end) const
    {
        constexpr int64_t block = bytesOfBlock / sizeof(Element);
        Part best{greatestOf<Element>, first};
        for (int64_t start = first; start < end; start += block) {
            merge(best, {Least<Element>{flip}.template ofRow<Bytes>(row, start, std::min(start + block, end)), start});
        }
        constexpr int64_t lanes = Leasts<Element, Bytes, true>::lanes;
        const Element wanted = flipped(best.first, flip);
        for (; best.second + 4 * lanes < end; best.second += 4 * lanes) {
            typename VectorOf<Element, Bytes>::Type elements;
            decltype(elements == wanted) isHere{};
            RINDOW_UNROLLED
            for (int64_t at = 0; at < 4; ++at) {
                load(elements, row + best.second + at * lanes);
                isHere |= (elements == wanted) | (elements != elements); // NOLINT(misc-redundant-expression): NaN
            }
            uint64_t words[4] = {};
            store(words, isHere);
            if ((words[0] | words[1] | words[2] | words[3]) != 0) {
                break;
            }
        }
        const auto isIt = [wanted](Element element) { return element == wanted || std::isnan(element); };
        return {best.first, std::find_if(row + best.second, row + end - 1, isIt) - row};
    }

    void merge(Part& part, const Part& later) const
    {
        part = !std::isnan(part.first) && (later.first < part.first || std::isnan(later.first)) ? later : part;
    }
    Result finished(Part part) const { return part.second; }

    Element flip;
};

// A task is one segment of the reduced axis, for a row or for a block of columns.
template <class How>
struct DirectReduction {
    using Element = typename How::Element;
    using Part = typename How::Part;

    // Packing is quicker than the gathers that a compiler would use, which many processors run slowly.
    template <int Bytes>
    static Part ofStridedRow(const How& how, const Element* row, int64_t stride, int64_t first, int64_t end)
    {
        constexpr int64_t block = bytesOfBlock / sizeof(Element);
        alignas(64) Element packed[block];
        Part total{};
        for (int64_t start = first; start < end; start += block) {
            const int64_t count = std::min(block, end - start);
            pack(packed, row + start * stride, stride, count);
            Part part = how.template ofRow<Bytes>(packed, 0, count);
            if constexpr (std::is_same_v<How, PlaceOfLeast<Element>>) {
                part.second += start;
            }
            start == first ? void(total = part) : how.merge(total, part);
        }
        return total;
    }

    template <int Bytes>
    static void doTasks(const DirectReduction* self, int64_t firstTask, int64_t endOfTasks)
    {
        const auto [how, elements, layout, results, blocks, segments, parts] = *self;
        const int64_t length = layout.shape[1];
        const int64_t inner = layout.shape[2];
        for (int64_t task = firstTask; task < endOfTasks; ++task) {
            const int64_t segment = task % segments;
            const int64_t outer = task / segments / blocks;
            const int64_t first = length * segment / segments;
            const int64_t end = length * (segment + 1) / segments;
            const Element* matrix = elements + outer * layout.strides[0];
            if (inner == 1) {
                const int64_t stride = layout.strides[1];
                const Part part = stride == 1 ? how.template ofRow<Bytes>(matrix, first, end)
                                              : ofStridedRow<Bytes>(how, matrix, stride, first, end);
                segments == 1 ? void(results[outer] = how.finished(part)) : void(parts[task] = part);
            } else if constexpr (!std::is_same_v<How, PlaceOfLeast<Element>>) {
                const int64_t block = task / segments % blocks;
                const int64_t left = inner * block / blocks;
                const int64_t pitch = layout.strides[1];
                const auto withColumns = [&, &how = how, width = inner * (block + 1) / blocks - left](const auto& put) {
                    how.template ofColumns<Bytes>(matrix + first * pitch + left, width, end - first, pitch, put);
                };
                if (const int64_t result = outer * inner + left; segments == 1) {
                    withColumns(
                        [how = how, to = results + result](int64_t at, Part part) { to[at] = how.finished(part); });
                } else {
                    withColumns([to = parts + result * segments + segment, apart = segments](int64_t at, Part part) {
                        to[at * apart] = part;
                    });
                }
            }
        }
    }

    void run(const cl::Device& device)
    {
        constexpr int64_t size = sizeof(Element);
        const int64_t apart = layout.shape[2] == 1 ? std::abs(layout.strides[1]) * size : size;
        const int64_t bytes = countOf(layout.shape) * std::clamp(apart, size, bytesOfCacheLine);
        blocks = (layout.shape[2] - 1) / columnsOfTask + 1;
        const int64_t lines = layout.shape[0] * blocks;
        // Parts are merged on one thread, so a segment has many rows.
        segments = std::max<int64_t>(
            std::min(std::min(wantedTasks, bytes / minBytesOfTask) / lines, layout.shape[1] / minDirectColumns), 1);
        std::vector<Part> all(segments != 1 ? layout.shape[0] * layout.shape[2] * segments : 0);
        parts = all.data();
        shareAmongThreads(
            lines * segments, threadsFor(device, static_cast<double>(bytes) / reducedBytesOfStep),
            [this](int64_t first, int64_t end) { fastest<doTasks<16>, doTasks<32>>()(this, first, end); });
        for (auto part = all.begin(); part != all.end(); part += segments) {
            std::for_each(part + 1, part + segments, [&](const Part& later) { how.merge(*part, later); });
            *results++ = how.finished(*part);
        }
    }

    How how;
    const Element* elements;
    array::Layout layout;
    typename How::Result* results;
    int64_t blocks = 0;
    int64_t segments = 0;
    Part* parts = nullptr;
};

template <class How>
array::Storage reducedWith(const array::Array& stored, const cl::DType& dtype, How how = {})
{
    cl::Queue& queue = *stored.queue();
    array::Storage result = roomFor(queue, stored.shape()[0] * stored.shape()[2], dtype);
    array::HostBytes window;
    const auto* elements = reinterpret_cast<const typename How::Element*>(firstElementOf(stored, window));
    auto* results = reinterpret_cast<typename How::Result*>(result.writeOnHost(queue));
    DirectReduction<How>{how, elements, stored.layout, results}.run(*queue.device());
    result.errors.add(stored.node->storage->errors, queue);
    return result;
}

array::Storage summed(const array::Array& stored, const cl::DType& dtype)
{
    if (dtype.isFloating()) {
        return dtype.size == sizeof(float)
                   ? reducedWith<Summing<float, Plain<float, ReductionKind::Sum>>>(stored, dtype)
                   : reducedWith<Summing<double, Compensated>>(stored, dtype);
    }
    using Wrapping = Plain<uint64_t, ReductionKind::Sum>;
    if (stored.dtype().kind == cl::NumberKind::Bool) {
        return reducedWith<Summing<uint8_t, Wrapping, true>>(stored, dtype);
    }
    return visitFlip(stored.dtype(), false, [&](auto flip) {
        using Int = std::conditional_t<std::is_integral_v<decltype(flip)>, decltype(flip), int64_t>;
        return flip == 0 ? reducedWith<Summing<Int, Wrapping>>(stored, dtype)
                         : reducedWith<Summing<std::make_unsigned_t<Int>, Wrapping>>(stored, dtype);
    });
}

} // namespace

bool canReduceDirectly(const array::Array& terms, array::AxisRange axes, ReductionKind kind)
{
    const bool givesIndexes = kind == ReductionKind::Argmin || kind == ReductionKind::Argmax;
    const bool isKnown = kind == ReductionKind::Sum
                             ? terms.dtype().size == sizeof(int64_t) || terms.dtype().code == cl::DTypeCode::Float32
                             : givesIndexes || kind == ReductionKind::Min || kind == ReductionKind::Max;
    const std::optional<array::Array> stored = isKnown && canFlip(terms.dtype()) && terms.count() >= minDirectRow
                                                   ? storedTermsOf(terms, axes, kind)
                                                   : std::nullopt;
    if (!stored) {
        return false;
    }
    const auto& [shape, strides, offset] = stored->layout;
    // A kernel reverses whole vectors. Rows that are interleaved would each read all the memory.
    const bool isWorthPacking =
        std::abs(strides[1]) > 1 && (shape[0] == 1 || std::abs(strides[0]) > std::abs(strides[1]));
    return shape[2] == 1 ? (strides[1] == 1 || isWorthPacking) && shape[1] >= minDirectRow
                         : strides[2] == 1 && shape[2] >= minDirectColumns && !givesIndexes;
}

array::Storage reduceDirectly(const array::Array& terms, array::AxisRange axes, ReductionKind kind)
{
    const array::Array stored = *storedTermsOf(terms, axes, kind);
    if (kind == ReductionKind::Sum) {
        return summed(stored, terms.dtype());
    }
    return visitFlip(terms.dtype(), kind == ReductionKind::Max || kind == ReductionKind::Argmax, [&](auto flip) {
        return kind == ReductionKind::Min || kind == ReductionKind::Max
                   ? reducedWith<Least<decltype(flip)>>(stored, terms.dtype(), {flip})
                   : reducedWith<PlaceOfLeast<decltype(flip)>>(stored, array::int64Type(), {flip});
    });
}

} // namespace rindow::host
