#include "array/operations/sliding.hpp"

#include "array/host/placement.hpp"
#include "array/kernels/slide.hpp"
#include "array/operations/slices.hpp"
#include "array/schedule/execution.hpp"

namespace rindow::array {
namespace {

// Fewer windows are reduced one by one.
constexpr int64_t minWindows = 32;
// A longer window is made of blocks with up to twice so many taps, whose totals all windows share.
constexpr int64_t maxDirectTaps = 24;
constexpr int64_t minTapsOfBlock = 8;
constexpr int64_t minTapsOfKernelBlock = 32;

// One axis counts the windows, and another goes through each.
struct WindowAxes {
    size_t counting;
    size_t within;
};

template <class Suits>
std::optional<WindowAxes> findWindows(const Layout& layout, const Suits& suits)
{
    const auto& [shape, strides, offset] = layout;
    for (size_t counting = shape.size(); counting-- > 0;) {
        for (size_t within = 0; within < shape.size(); ++within) {
            if (strides[counting] == strides[within] && counting != within && strides[within] != 0 &&
                shape[counting] > 1 && shape[within] > 1 && suits(WindowAxes{counting, within})) {
                return WindowAxes{counting, within};
            }
        }
    }
    return std::nullopt;
}

// Returns the elements that the windows slide over. The axis within a window gets the length 1.
Array lineUnder(const Array& windows, WindowAxes axes)
{
    Layout line = windows.layout;
    line.shape[axes.counting] += std::exchange(line.shape[axes.within], 1) - 1;
    return windows.viewed(line);
}

// As underWindows(), for a function that works along one axis, whose windows it must see.
Array underOtherWindows(const Array& source, size_t along, FunctionRef<Array(const Array&)> function)
{
    const std::optional<WindowAxes> axes = findWindows(
        source.layout, [along](WindowAxes found) { return found.counting != along && found.within != along; });
    if (!axes) {
        return function(source);
    }
    const Array made = underOtherWindows(lineUnder(source, *axes), along, function);
    Layout layout = made.layout;
    layout.shape[axes->counting] = source.shape()[axes->counting];
    layout.shape[axes->within] = source.shape()[axes->within];
    layout.strides[axes->within] = layout.strides[axes->counting];
    return made.viewed(layout);
}

// Totals of windows along one axis, each of which has `taps` elements that lie `step` apart.
class Slider {
public:
    Slider(size_t axis, ReductionKind kind) : axis_(axis), kind_(kind) {}

    Array totals(const Array& line, int64_t taps, int64_t step) const
    {
        if (taps == 1) {
            return line;
        }
        const bool hasKernel = step == 1 && suitsKernel(line);
        if (taps <= (hasKernel ? kernels::maxSlidingTaps : maxDirectTaps)) {
            return hasKernel ? slidByKernel(line, taps) : direct(line, taps, step);
        }
        const int64_t block = evenBlockFor(taps, hasKernel ? minTapsOfKernelBlock : minTapsOfBlock);
        const int64_t count = line.shape()[axis_] - (taps - 1) * step;
        const int64_t rest = taps % block;
        const Array blocks = totals(line, block, step);
        Array whole = totals(part(blocks, 0, blocks.shape()[axis_] - rest * step), taps / block, block * step);
        if (rest == 0) {
            return whole;
        }
        // An extreme does not mind a block that overlaps the one before it.
        const Array last = isExtreme()
                               ? part(blocks, (taps - block) * step, count)
                               : totals(part(line, (taps - rest) * step, count + (rest - 1) * step), rest, step);
        return addStep(merging(), line.dtype(), {whole, last});
    }

private:
    bool isExtreme() const { return kind_ == ReductionKind::Min || kind_ == ReductionKind::Max; }

    Operation merging() const
    {
        if (isExtreme()) {
            return kind_ == ReductionKind::Min ? Operation::Minimum : Operation::Maximum;
        }
        return kind_ == ReductionKind::Sum ? Operation::Add : Operation::Multiply;
    }

    static int64_t evenBlockFor(int64_t taps, int64_t least)
    {
        int64_t best = least;
        for (int64_t block = best + 1; block <= 2 * least; ++block) {
            best = taps % block < taps % best ? block : best;
        }
        return best;
    }

    Array part(const Array& line, int64_t first, int64_t length) const
    {
        return line.viewed(narrowed(line.layout, axis_, first, length));
    }

    bool suitsKernel(const Array& line) const
    {
        const Shape& shape = line.shape();
        return !line.isComplex && countOf(shape.part(axis_ + 1, shape.size())) == 1 &&
               !host::isSmall(*line.queue(), line.count()) && kernels::canSlide(*line.queue()->device(), shape[axis_]);
    }

    Array slidByKernel(const Array& line, int64_t taps) const
    {
        return kernels::slidingTotals(schedule::fusible(line), axis_, taps, kind_);
    }

    // With the taps in front of the windows, neighbours in a vector or a warp read neighbouring elements.
    Array direct(const Array& line, int64_t taps, int64_t step) const
    {
        const Array firsts = part(line, 0, line.shape()[axis_] - (taps - 1) * step);
        Layout terms = firsts.layout.withStillAxes(axis_, axis_, {taps});
        terms.strides[axis_] = step * line.layout.strides[axis_];
        return addStep(line.dtype(), firsts.shape(),
                       {Operation::Reduce, {line.viewed(terms)}, ReducedAxes{kind_, {axis_, axis_ + 1}}});
    }

    size_t axis_;
    ReductionKind kind_;
};

} // namespace

Array underWindows(const Array& source, FunctionRef<Array(const Array&)> elementwise)
{
    return underOtherWindows(source, maxAxes, elementwise);
}

std::optional<Array> totalsOfWindows(const Array& terms, AxisSet axes, ReductionKind kind)
{
    const std::optional<WindowAxes> found = findWindows(terms.layout, [&](WindowAxes each) {
        return axes[each.within] && !axes[each.counting] && sizeClassOf(terms.shape()[each.counting]) > minWindows;
    });
    if (!found) {
        return std::nullopt;
    }
    const size_t within = found->within;
    const size_t axis = found->counting - (found->counting > within ? 1 : 0);
    const Array line = lineUnder(terms, *found);
    const Array totals = underOtherWindows(
        line.viewed(line.layout.withStillAxes(within, within + 1, {})), axis,
        [&](const Array& plain) { return Slider(axis, kind).totals(plain, terms.shape()[within], 1); });
    return totals.viewed(totals.layout.withStillAxes(within, within, {1}));
}

} // namespace rindow::array
