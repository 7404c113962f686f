#include "array/host/mapped.hpp"
#include "array/host/simd.hpp"
#include "array/host/threads.hpp"
#include "array/operations/steps.hpp"
#include "array/signals/butterflies.hpp"
#include "array/signals/direct.hpp"

#include <cstring>

namespace rindow::signals {
namespace {

// The sums of a block stay in so many registers.
constexpr int64_t vectorsOfBlock = 8;
constexpr int64_t resultsOfTask = 4096;
constexpr double termsOfStep = 4;

// Returns the taps, from the first up to the second, that lie inside the signal for any of `count` results.
std::pair<int64_t, int64_t> tapsInside(int64_t start, int64_t count, int64_t length, int64_t taps, int64_t step)
{
    const int64_t before = std::max<int64_t>(1 - start - count, 0);
    return {(before + step - 1) / step, std::clamp<int64_t>((length - start + step - 1) / step, 0, taps)};
}

template <class Element>
class RowSums {
public:
    static constexpr int64_t lanes = lanesOf<Element>;
    static constexpr int64_t blockLength = vectorsOfBlock * lanes;

    RowSums(const Stencil& stencil, const Element* signal, const Element* taps, int64_t row)
        : stencil_(stencil), signal_(signal), taps_(taps), layer_(stencil.first[0] + row / stencil.results[1]),
          row_(stencil.first[1] + row % stencil.results[1]),
          layers_(tapsInside(layer_, 1, stencil.signal[0], stencil.taps[0], 1)),
          rows_(tapsInside(row_, 1, stencil.signal[1], stencil.taps[1], 1))
    {
    }

    void compute(int64_t first, int64_t count, Element* target) const
    {
        const int64_t start = stencil_.first[2] + first;
        const int64_t length = stencil_.signal[2];
        const int64_t step = stencil_.step;
        const auto [firstTap, endOfTaps] = tapsInside(start, count, length, stencil_.taps[2], step);
        // Between these two, a tap lies inside for all lanes.
        const int64_t firstWhole = std::clamp((step - 1 - start) / step, firstTap, std::max(firstTap, endOfTaps));
        const int64_t reach = length - start - blockLength;
        const int64_t endOfWhole = reach < 0 ? firstWhole : std::max(std::min(reach / step + 1, endOfTaps), firstWhole);

        typename VectorOf<Element>::Type sums[vectorsOfBlock] = {};
        Element atEdges[blockLength] = {};
        const auto addAtEdge = [&](const Element* values, const Element* weights, int64_t from, int64_t end) {
            for (int64_t tap = from; tap < end; ++tap) {
                const int64_t at = start + tap * step;
                const int64_t last = std::min(count, length - at);
                const Element weight = weights[tap];
                RINDOW_VECTORISED
                for (int64_t lane = std::max<int64_t>(-at, 0); lane < last; ++lane) {
                    atEdges[lane] += weight * values[at + lane];
                }
            }
        };
        for (int64_t layer = layers_.first; layer < layers_.second; ++layer) {
            for (int64_t row = rows_.first; row < rows_.second; ++row) {
                const Element* values = signal_ + ((layer_ + layer) * stencil_.signal[1] + row_ + row) * length;
                const Element* weights = taps_ + (layer * stencil_.taps[1] + row) * stencil_.taps[2];
                addAtEdge(values, weights, firstTap, firstWhole);
                for (int64_t tap = firstWhole; tap < endOfWhole; ++tap) {
                    RINDOW_UNROLLED
                    for (int64_t vector = 0; vector < vectorsOfBlock; ++vector) {
                        typename VectorOf<Element>::Type read;
                        std::memcpy(&read, values + (start + tap * step + vector * lanes), sizeof(read));
                        sums[vector] += read * weights[tap];
                    }
                }
                addAtEdge(values, weights, endOfWhole, endOfTaps);
            }
        }
        RINDOW_UNROLLED
        for (int64_t vector = 0; vector < vectorsOfBlock; ++vector) {
            typename VectorOf<Element>::Type total;
            std::memcpy(&total, atEdges + vector * lanes, sizeof(total));
            total += sums[vector];
            std::memcpy(atEdges + vector * lanes, &total, sizeof(total));
        }
        count == blockLength ? std::copy_n(atEdges, blockLength, target) : std::copy_n(atEdges, count, target);
    }

private:
    const Stencil& stencil_;
    const Element* signal_;
    const Element* taps_;
    // Where the first tap lies in the signal, and the taps that are inside it.
    int64_t layer_;
    int64_t row_;
    std::pair<int64_t, int64_t> layers_;
    std::pair<int64_t, int64_t> rows_;
};

int64_t tasksOfRow(const Stencil& stencil)
{
    return (stencil.results[2] + resultsOfTask - 1) / resultsOfTask;
}

template <class Element>
void runTasks(const Stencil& stencil, const char* signal, const char* taps, char* target, int64_t first, int64_t end)
{
    const int64_t columns = stencil.results[2];
    for (int64_t task = first; task < end; ++task) {
        const int64_t row = task / tasksOfRow(stencil);
        const RowSums<Element> sums(stencil, reinterpret_cast<const Element*>(signal),
                                    reinterpret_cast<const Element*>(taps), row);
        const int64_t start = task % tasksOfRow(stencil) * resultsOfTask;
        for (int64_t at = start; at < std::min(start + resultsOfTask, columns); at += sums.blockLength) {
            sums.compute(at, std::min(sums.blockLength, columns - at),
                         reinterpret_cast<Element*>(target) + row * columns + at);
        }
    }
}

auto tasksFor(const cl::DType& dtype)
{
    if (dtype.isFloating()) {
        return dtype.size == sizeof(float) ? host::fastest<runTasks<float>>() : host::fastest<runTasks<double>>();
    }
    return dtype.size == sizeof(uint32_t) ? host::fastest<runTasks<uint32_t>>() : host::fastest<runTasks<uint64_t>>();
}

} // namespace

array::Array convolveOnHost(const Stencil& stencil, const array::Array& signal, const array::Array& taps)
{
    const cl::QueuePtr& queue = signal.queue();
    const host::MappedSource values(signal);
    const host::MappedSource weights(taps);
    host::MappedTarget sums(array::allocate(queue, signal.dtype(), {stencil.count()}));
    const auto run = tasksFor(signal.dtype());
    host::shareAmongThreads(
        stencil.results[0] * stencil.results[1] * tasksOfRow(stencil),
        host::threadsFor(*queue->device(), stencil.terms() / termsOfStep + static_cast<double>(stencil.count())),
        [&](int64_t first, int64_t end) { run(stencil, values.data(), weights.data(), sums.data(), first, end); });
    array::Array result = sums.finish();
    for (const array::Array* side : {&signal, &taps}) {
        result.node->storage->errors.add(side->node->storage->errors, *queue);
    }
    return result;
}

} // namespace rindow::signals
