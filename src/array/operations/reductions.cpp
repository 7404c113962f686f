#include "array/operations/reductions.hpp"

#include "array/graph/walk.hpp"
#include "array/kernels/rows.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/slices.hpp"
#include "array/operations/wide_ints.hpp"
#include "array/schedule/execution.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// So short an axis of a large blow-up, such as the coordinates of all pairs of points, is written out.
constexpr int64_t maxUnrolledLength = 4;
constexpr int64_t minCountToUnroll = 1 << 16;
// From these size classes on, a second pass for the variance costs more than a sample of one part in so many.
constexpr int64_t minCountToSample = 1 << 18;
constexpr int64_t minLengthToSample = 256;
constexpr int64_t partsOfSample = 16;

Array squared(const Array& values)
{
    return addStep(Operation::Multiply, values.dtype(), {values, values});
}

// One that may fail is left out, since a slice of it would be stored.
bool isLargeBlowUp(const Array& terms)
{
    const Node& node = *terms.node;
    return terms.count() != 0 && sizeClassOf(terms.shape()) >= minCountToUnroll && node.isPending() &&
           !node.isPendingCollective() && !node.mayFail() && isBlowUp(node);
}

// The statistics of one array along some axes.
class Statistics {
public:
    Statistics(const Array& source, AxisRange axes, bool keepsAxes)
        : source_(source), device_(*source.queue()->device()), axes_(axes),
          length_(countOf(source.shape().part(axes.first, axes.last))), shape_(source.shape())
    {
        for (size_t kept = axes.first; kept < axes.last; ++kept) {
            shape_[kept] = 1;
        }
        keptShape_ = shape_;
        shape_ = keepsAxes ? keptShape_ : keptShape_.replaced(axes.first, axes.last, {});
    }

    Array total(ReductionKind kind) const
    {
        const cl::DType& dtype = typeOfSum(source_.dtype());
        const Array terms = cast(source_, typeInKernels(dtype));
        return cast(kind == ReductionKind::Sum ? sumOf(terms) : reduced(kind, terms, terms.dtype(), 1), dtype);
    }

    Array extreme(ReductionKind kind, const cl::DType& dtype) const
    {
        requireReal(source_.dtype(), "array");
        if (length_ == 0) {
            cl::refuse("array",
                       {"must not be empty along what is reduced, since that has no least or greatest element"});
        }
        return reduced(kind, source_, dtype, 0);
    }

    Array truth(bool ofAll) const
    {
        return reduced(ofAll ? ReductionKind::Min : ReductionKind::Max, cast(source_, boolType()), boolType(),
                       ofAll ? 1 : 0);
    }

    Array mean() const
    {
        const Array sum = lacksFloatFor(source_)
                              ? floatOfExactSum(source_, [this](const Array& terms) { return sumOf(terms); })
                              : sumOf(cast(source_, working()));
        return cast(dividedBy(sum, length_), floats());
    }

    Array norm() const
    {
        return cast(addStep(Operation::Sqrt, working(), {sumOf(squared(cast(source_, working())))}), floats());
    }

    Array variance(int64_t ddof, bool takesRoot) const
    {
        const Array terms = shifted();
        const Array squares =
            hasLongAxis() ? squaresInOnePass(terms) : sumOf(squared(deviationsFromMean(terms, terms)));
        const double divisor = std::max(static_cast<double>(length_) - static_cast<double>(ddof), 0.0);
        const Array quotient = withNumber(Operation::Divide, squares, Number::of(divisor));
        return cast(takesRoot ? addStep(Operation::Sqrt, working(), {quotient}) : quotient, floats());
    }

private:
    const cl::DType& floats() const { return typeOfMean(source_.dtype(), device_); }
    const cl::DType& working() const { return typeInKernels(floats()); }
    static Array dividedBy(const Array& sum, int64_t count)
    {
        return withNumber(Operation::Divide, sum, Number::of(static_cast<double>(count)));
    }

    // Returns floats with the elements' spread. Ints that no float holds are measured from the first of their row.
    Array shifted() const
    {
        if (!lacksFloatFor(source_) || source_.count() == 0) {
            return cast(source_, working());
        }
        return floatOfDifference(source_, source_.viewed({keptShape_, source_.layout.strides, source_.layout.offset}));
    }

    Array deviationsFromMean(const Array& terms, const Array& sample) const
    {
        const Statistics ofSample(sample, axes_, true);
        return addStep(Operation::Subtract, working(), {terms, dividedBy(ofSample.sumOf(sample), ofSample.length_)});
    }

    size_t longestAxis() const
    {
        const Shape& shape = source_.shape();
        return static_cast<size_t>(std::max_element(shape.begin() + axes_.first, shape.begin() + axes_.last) -
                                   shape.begin());
    }

    // A row that one kernel keeps at hand is read only once anyway. Taking a sample stores a source that may fail.
    bool hasLongAxis() const
    {
        const Shape& shape = source_.shape();
        const bool isRow =
            countOf(shape.part(axes_.last, shape.size())) == 1 &&
            kernels::suitsRowKernel(device_, sizeClassOf(shape.part(0, axes_.first)), sizeClassOf(length_));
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
        const Array excess = addStep(Operation::Multiply, working(), {sum, dividedBy(sum, length_)});
        return withNumber(Operation::Maximum,
                          addStep(Operation::Subtract, working(), {sumOf(squared(deviations)), excess}),
                          Number::of(0.0));
    }

    Array sumOf(const Array& terms) const
    {
        if (!kernels::addsPlainly(terms.shape(), axes_) || axes_.last != axes_.first + 1 || !isLargeBlowUp(terms)) {
            return reduced(ReductionKind::Sum, terms, terms.dtype(), 0);
        }
        // As an elementwise step, the sum fuses with whatever reads it.
        Array sum = scalar(terms.queue(), terms.dtype(), Number::of(int64_t{0}));
        for (int64_t index = 0; index < length_; ++index) {
            const Layout term = narrowed(terms.layout, axes_.first, index, 1);
            sum = addStep(Operation::Add, terms.dtype(), {sum, terms.viewed(*term.reshaped(shape_))});
        }
        return sum;
    }

    Array reduced(ReductionKind kind, const Array& terms, const cl::DType& dtype, int64_t ofNothing) const
    {
        if (terms.count() == 0) {
            return full(terms.queue(), shape_, Number::of(ofNothing), &dtype);
        }
        const size_t last = terms.shape().size() - 1;
        if (axes_.last != last || terms.shape()[last] == 1 || terms.shape()[last] > maxUnrolledLength ||
            !isLargeBlowUp(terms)) {
            return addStep(dtype, shape_, {Operation::Reduce, {terms}, ReducedAxes{kind, axes_}});
        }
        // As reductions of their own, the components share a kernel, which computes what they have in common once.
        const size_t lastOfResult = shape_.size() - 1;
        Node::Step join{Operation::Join, {}, JoinedAxis{lastOfResult}};
        for (int64_t component = 0; component < terms.shape()[last]; ++component) {
            join.operands.push_back(addStep(dtype, shape_.replaced(lastOfResult, lastOfResult + 1, {1}),
                                            {Operation::Reduce,
                                             {terms.viewed(narrowed(terms.layout, last, component, 1))},
                                             ReducedAxes{kind, axes_}}));
        }
        return addStep(dtype, shape_, std::move(join));
    }

    const Array& source_;
    const cl::Device& device_;
    AxisRange axes_;
    int64_t length_;
    Shape shape_;
    Shape keptShape_;
};

// A norm, a variance or a deviation, from those of the parts.
template <class OfPart>
Array spreadOfComplex(Statistic statistic, const OfPart& ofPart)
{
    const Array real = ofPart(statistic, 0);
    const Operation joining = statistic == Statistic::Variance ? Operation::Add : Operation::Hypot;
    return addStep(joining, real.dtype(), {real, ofPart(statistic, 1)});
}

AxisRange axesOf(const Array& source, std::optional<int64_t> axis)
{
    const size_t first = axis ? axisAmong(source.shape().size(), *axis, "axis") : 0;
    return {first, axis ? first + 1 : source.shape().size()};
}

} // namespace

Array reduce(Statistic statistic, const Array& source, std::optional<int64_t> axis, bool keepsAxes, int64_t ddof)
{
    if (source.isComplex &&
        (statistic == Statistic::Norm || statistic == Statistic::Variance || statistic == Statistic::Deviation)) {
        return spreadOfComplex(statistic, [&](Statistic ofPart, int64_t which) {
            return reduce(ofPart, partOf(source, which), axis, keepsAxes, ddof);
        });
    }
    const Statistics along(source, axesOf(source, axis), keepsAxes);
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
        return along.extreme(ReductionKind::Min, source.dtype());
    case Statistic::Max:
        return along.extreme(ReductionKind::Max, source.dtype());
    case Statistic::Argmin:
        return along.extreme(ReductionKind::Argmin, int64Type());
    case Statistic::Argmax:
        return along.extreme(ReductionKind::Argmax, int64Type());
    case Statistic::Any:
    case Statistic::All:
        return along.truth(statistic == Statistic::All);
    case Statistic::Variance:
    case Statistic::Deviation:
        break;
    }
    return along.variance(ddof, statistic == Statistic::Deviation);
}

Array runningSum(const Array& source, std::optional<int64_t> axis)
{
    const auto [first, last] = axesOf(source, axis);
    const cl::DType& dtype = typeOfSum(source.dtype());
    const Array sums = source.count() == 0 ? allocate(source.queue(), dtype, source.shape())
                                           : scan(cast(source, dtype), {first, last}, {ReductionKind::Sum, &dtype});
    return axis ? sums : reshaped(sums, {sums.count()});
}

Extremes extremesOf(const Array& source)
{
    const Array least = reduce(Statistic::Min, source, std::nullopt, false);
    const Array greatest = reduce(Statistic::Max, source, std::nullopt, false);
    schedule::evaluate({least.node, greatest.node});
    return {valuesOf(least)[0], valuesOf(greatest)[0]};
}

} // namespace rindow::array
