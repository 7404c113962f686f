#include "array/operations/reductions.hpp"

#include "array/graph/walk.hpp"
#include "array/host/placement.hpp"
#include "array/kernels/rows.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/gaps.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/totals.hpp"
#include "array/operations/views.hpp"
#include "array/operations/wide_ints.hpp"
#include "array/schedule/execution.hpp"

#include <cmath>
#include <numeric>

namespace rindow::array {
namespace {

// From these size classes on, a second pass for the variance costs more than a sample of one part in so many.
constexpr int64_t minCountToSample = 1 << 18;
constexpr int64_t minLengthToSample = 256;
constexpr int64_t partsOfSample = 16;
// The size class of two to four.
constexpr int64_t fewResultsAcross = 4;

Array squared(const Array& values)
{
    return addStep(Operation::Multiply, values.dtype(), {values, values});
}

// The statistics of one array along some axes.
class Statistics {
public:
    Statistics(const Array& source, AxisSet axes, bool keepsAxes, bool skipsNan)
        : source_(source), device_(*source.queue()->device()), totals_(source.shape(), axes, keepsAxes),
          skipsNan_(skipsNan && source.dtype().isFloating())
    {
    }

    Array total(ReductionKind kind) const
    {
        const cl::DType& dtype = typeOfSum(source_.dtype());
        return cast(totals_.of(kind, termsIn(typeInKernels(dtype), kind == ReductionKind::Sum ? 0 : 1)), dtype);
    }

    Array extreme(ReductionKind kind) const
    {
        requireReal(source_.dtype(), "array");
        if (totals_.length() == 0) {
            cl::refuse("array",
                       {"must not be empty along what is reduced, since that has no least or greatest element"});
        }
        const cl::DType& dtype = source_.dtype();
        Array found = totals_.of(kind, termsIn(dtype, kind == ReductionKind::Min ? HUGE_VAL : -HUGE_VAL));
        if (!skipsNan_) {
            return found;
        }
        const Array hasNumber = totals_.of(ReductionKind::Max, underWindows(source_, &presenceOf));
        return keptOr(hasNumber, found, Number::of(double{NAN}));
    }

    Array placeOfExtreme(bool isLeast, OriginFinder origin) const
    {
        if (!skipsNan_) {
            return extreme(isLeast ? ReductionKind::Argmin : ReductionKind::Argmax);
        }
        // An infinity in each gap would tie with one that is an element.
        const Array best = keepingAxes(source_).extreme(isLeast ? ReductionKind::Min : ReductionKind::Max);
        // As floats, they fill the vectors that the elements do.
        const Array isBest = addStep(Operation::Equal, boolType(), {source_, best});
        const Array places = totals_.of(ReductionKind::Argmax, cast(isBest, working()));
        const Array isEmpty = reshaped(addStep(Operation::IsNan, boolType(), {best}), places.shape());
        const Array checked = addStep(boolType(), places.shape(),
                                      {Operation::CheckAllNan, {isEmpty}, origin != nullptr ? origin() : Origin()});
        return addStep(Operation::Add, int64Type(), {places, cast(checked, int64Type())});
    }

    Array truth(bool ofAll) const
    {
        return totals_.of(ofAll ? ReductionKind::Min : ReductionKind::Max, termsIn(boolType(), 0));
    }

    Array mean() const { return cast(workingMean(), floats()); }

    Array norm() const
    {
        const Array squares = underWindows(termsIn(working(), 0), &squared);
        return cast(addStep(Operation::Sqrt, working(), {sumOf(squares)}), floats());
    }

    Array variance(int64_t ddof, bool takesRoot) const
    {
        const Array quotient = skipsNan_ ? varianceWithGaps(ddof) : varianceOfAll(ddof);
        return cast(takesRoot ? addStep(Operation::Sqrt, working(), {quotient}) : quotient, floats());
    }

private:
    const cl::DType& floats() const { return typeOfMean(source_.dtype(), device_); }
    const cl::DType& working() const { return typeInKernels(floats()); }
    Array sumOf(const Array& terms) const { return totals_.of(ReductionKind::Sum, terms); }
    Statistics keepingAxes(const Array& other) const { return {other, totals_.axes(), true, skipsNan_}; }
    static Array dividedBy(const Array& sum, int64_t count)
    {
        return withNumber(Operation::Divide, sum, Number::of(static_cast<double>(count)));
    }

    // A gap that is skipped gets the neutral number.
    Array termsIn(const cl::DType& dtype, double neutral) const
    {
        if (!skipsNan_ && &dtype == &source_.dtype()) {
            return source_;
        }
        return underWindows(source_, [&](const Array& elements) {
            return cast(skipsNan_ ? withGapsFilled(elements, neutral) : elements, dtype);
        });
    }

    // Returns how many elements are no gaps, as floats.
    Array presentCount() const
    {
        const cl::DType& dtype = cl::dtypeOf(working().component);
        return sumOf(underWindows(source_, [&](const Array& elements) { return cast(presenceOf(elements), dtype); }));
    }

    Array workingMean() const
    {
        const Array sum = lacksFloatFor(source_)
                              ? floatOfExactSum(source_, [this](const Array& terms) { return sumOf(terms); })
                              : sumOf(termsIn(working(), 0));
        return skipsNan_ ? addStep(Operation::Divide, working(), {sum, presentCount()})
                         : dividedBy(sum, totals_.length());
    }

    Array varianceOfAll(int64_t ddof) const
    {
        const Array terms = shifted();
        const Array squares =
            hasLongAxis() ? squaresInOnePass(terms) : sumOf(squared(deviationsFromMean(terms, terms)));
        const double divisor = std::max(static_cast<double>(totals_.length()) - static_cast<double>(ddof), 0.0);
        return withNumber(Operation::Divide, squares, Number::of(divisor));
    }

    // It takes two passes, since a sample might be all gaps. With no degree of freedom it is NaN.
    Array varianceWithGaps(int64_t ddof) const
    {
        const Array deviations =
            addStep(Operation::Subtract, working(), {cast(source_, working()), keepingAxes(source_).workingMean()});
        const Array freedom = withNumber(Operation::Subtract, presentCount(), Number::of(static_cast<double>(ddof)));
        const Array squares = sumOf(keptOr(presenceOf(source_), squared(deviations), Number::of(0.0)));
        return keptOr(withNumber(Operation::Greater, freedom, Number::of(0.0)),
                      addStep(Operation::Divide, working(), {squares, freedom}), Number::of(double{NAN}));
    }

    // Returns floats with the elements' spread. Ints that no float holds are measured from the first of their row.
    Array shifted() const
    {
        if (!lacksFloatFor(source_) || source_.count() == 0) {
            return termsIn(working(), 0);
        }
        return floatOfDifference(source_,
                                 source_.viewed({totals_.keptShape(), source_.layout.strides, source_.layout.offset}));
    }

    Array deviationsFromMean(const Array& terms, const Array& sample) const
    {
        return addStep(Operation::Subtract, working(), {terms, keepingAxes(sample).workingMean()});
    }

    size_t longestAxis() const
    {
        const Shape& shape = source_.shape();
        const auto [first, last] = totals_.firstRun();
        return static_cast<size_t>(std::max_element(shape.begin() + first, shape.begin() + last) - shape.begin());
    }

    // A row that one kernel keeps at hand is read only once anyway. Taking a sample stores a source that may fail.
    bool hasLongAxis() const
    {
        const Shape& shape = source_.shape();
        const auto [first, last] = totals_.firstRun();
        const bool isRow =
            countOf(shape.part(last, shape.size())) == 1 &&
            kernels::suitsRowKernel(device_, sizeClassOf(shape.part(0, first)), sizeClassOf(totals_.length()));
        return source_.count() != 0 && sizeClassOf(shape) >= minCountToSample && !isRow &&
               (!source_.node->mayFail() || source_.node->isCheapToStore()) &&
               sizeClassOf(shape[longestAxis()]) >= minLengthToSample;
    }

    // Returns the sum of squared deviations, from the sums of deviations from a sample's mean and of their squares.
    // The mean of a sixteenth lies within four standard deviations, so at most four bits cancel; in the middle of
    // sorted or trending data it lies within one.
    Array squaresInOnePass(const Array& terms) const
    {
        const int64_t length = terms.shape()[longestAxis()];
        const Layout middle = narrowed(terms.layout, longestAxis(), length / 2, length / partsOfSample + 1);
        const Array deviations = deviationsFromMean(terms, terms.viewed(middle));
        const Array sum = sumOf(deviations);
        const Array excess = addStep(Operation::Multiply, working(), {sum, dividedBy(sum, totals_.length())});
        return withNumber(Operation::Maximum,
                          addStep(Operation::Subtract, working(), {sumOf(squared(deviations)), excess}),
                          Number::of(0.0));
    }

    const Array& source_;
    const cl::Device& device_;
    Totals totals_;
    bool skipsNan_;
};

// A norm, a variance or a deviation, from those of the parts.
Array spreadOfComplex(Statistic statistic, const Array& source, const Reducing& how)
{
    const auto ofPart = [&](int64_t which) {
        const Array part = partOf(source, which);
        return reduce(statistic, how.skipsNan ? keptOr(presenceOf(source), part, Number::of(double{NAN})) : part, how);
    };
    const Array real = ofPart(0);
    return addStep(statistic == Statistic::Variance ? Operation::Add : Operation::Hypot, real.dtype(),
                   {real, ofPart(1)});
}

AxisSet axesOf(const Shape& shape, const Reducing& how)
{
    AxisSet axes(how.axes ? 0 : (1U << shape.size()) - 1);
    for (const int64_t axis : distinctAxes(shape.size(), how.axes.value_or(Axes()), "axis")) {
        axes.set(axis);
    }
    return axes;
}

// A transposed array is reduced as it lies, and only the results are transposed. Nothing for any other array.
std::optional<Array> reducedAsItLies(Statistic statistic, const Array& source, const Reducing& how, OriginFinder origin)
{
    const Layout& layout = source.layout;
    const cl::Queue& queue = *source.queue();
    if (!source.node->storage || host::isSmall(queue, source.count()) || layout.shape.size() < 2 ||
        source.count() == 0 || layout.distinctCount() != source.count()) {
        return std::nullopt;
    }
    const AxisSet axes = axesOf(layout.shape, how);
    Axes order = layout.shape;
    int64_t* const first = &order[0];
    std::iota(first, first + order.size(), 0);
    std::stable_sort(first, first + order.size(), [&layout](int64_t one, int64_t other) {
        return std::abs(layout.strides[one]) > std::abs(layout.strides[other]);
    });
    const Layout turned = layout.transposed(order);
    const bool showsOrder = (statistic == Statistic::Argmin || statistic == Statistic::Argmax) && axes.count() != 1;
    if (showsOrder || turned.merged() == layout.merged()) {
        return std::nullopt;
    }
    Reducing turnedHow{Axes(), true, how.skipsNan, how.ddof};
    Axes back = order;
    for (size_t axis = 0; axis < order.size(); ++axis) {
        back[order[axis]] = static_cast<int64_t>(axis);
        axes[order[axis]] ? turnedHow.axes->add(static_cast<int64_t>(axis)) : void();
    }
    // So few results side by side would fill no vector.
    const auto lastReduced = static_cast<size_t>((*turnedHow.axes)[turnedHow.axes->size() - 1]);
    if (sizeClassOf(countOf(turned.shape.part(lastReduced + 1, order.size()))) == fewResultsAcross) {
        return std::nullopt;
    }
    Array results = reduce(statistic, source.viewed(turned), turnedHow, origin);
    results.layout = results.layout.transposed(back);
    return reshaped(results.isWhole() ? results : copyAs(results, results.dtype()), shapeAfter(layout.shape, how));
}

} // namespace

Shape shapeAfter(const Shape& shape, const Reducing& how)
{
    return Totals(shape, axesOf(shape, how), how.keepsAxes).shape();
}

Array reduce(Statistic statistic, const Array& source, const Reducing& how, OriginFinder origin)
{
    if (how.axes && how.axes->empty()) {
        // Each element is a line of its own.
        const Array lines = reshaped(source, {source.count(), 1});
        return reshaped(reduce(statistic, lines, {Axes{1}, false, how.skipsNan, how.ddof}), source.shape());
    }
    if (source.isComplex &&
        (statistic == Statistic::Norm || statistic == Statistic::Variance || statistic == Statistic::Deviation)) {
        return spreadOfComplex(statistic, source, how);
    }
    if (std::optional<Array> results = reducedAsItLies(statistic, source, how, origin)) {
        return std::move(*results);
    }
    const Statistics along(source, axesOf(source.shape(), how), how.keepsAxes, how.skipsNan);
    switch (statistic) {
    case Statistic::Sum:
        return along.total(ReductionKind::Sum);
    case Statistic::Product:
        return along.total(ReductionKind::Product);
    case Statistic::Mean:
        return along.mean();
    case Statistic::Norm:
        return along.norm();
    case Statistic::Min:
        return along.extreme(ReductionKind::Min);
    case Statistic::Max:
        return along.extreme(ReductionKind::Max);
    case Statistic::Argmin:
    case Statistic::Argmax:
        return along.placeOfExtreme(statistic == Statistic::Argmin, origin);
    case Statistic::Any:
    case Statistic::All:
        return along.truth(statistic == Statistic::All);
    case Statistic::Variance:
    case Statistic::Deviation:
        break;
    }
    return along.variance(how.ddof, statistic == Statistic::Deviation);
}

Extremes extremesOf(const Array& source)
{
    const Array least = reduce(Statistic::Min, source, std::nullopt, false);
    const Array greatest = reduce(Statistic::Max, source, std::nullopt, false);
    schedule::evaluate({least.node, greatest.node});
    return {valuesOf(least)[0], valuesOf(greatest)[0]};
}

} // namespace rindow::array
