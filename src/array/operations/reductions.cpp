#include "array/operations/reductions.hpp"

#include "array/kernels/reduce.hpp"
#include "array/kernels/scan.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/wide_ints.hpp"

#include <cmath>

namespace rindow::array {
namespace {

using kernels::Reduction;

class ReducedAxes {
public:
    ReducedAxes(const Array& source, std::optional<int64_t> axis, bool keepsAxes)
        : source_(source), device_(*source.queue()->device()),
          first_(axis ? axisAmong(source.shape().size(), *axis, "axis") : 0),
          last_(axis ? first_ + 1 : source.shape().size()), length_(countOf(source.shape().part(first_, last_))),
          keptShape_(source.shape())
    {
        for (size_t kept = first_; kept < last_; ++kept) {
            keptShape_[kept] = 1;
        }
        shape_ = keepsAxes ? keptShape_ : keptShape_.replaced(first_, last_, {});
    }

    Array total(Reduction::Kind kind) const
    {
        const cl::DType& dtype = typeOfSum(source_.dtype());
        return run(cast(source_, dtype), {kind, &dtype}, shape_, kind == Reduction::Kind::Sum ? 0 : 1);
    }

    Array runningSum(bool isFlat) const
    {
        const cl::DType& dtype = typeOfSum(source_.dtype());
        const Array sums = source_.count() == 0
                               ? allocate(source_.queue(), dtype, source_.shape())
                               : kernels::scan(cast(source_, dtype), first_, last_, {Reduction::Kind::Sum, &dtype});
        return isFlat ? reshaped(sums, {sums.count()}) : sums;
    }

    Array extreme(Reduction::Kind kind, const cl::DType& dtype) const
    {
        if (length_ == 0) {
            cl::refuse("array",
                       {"must not be empty along what is reduced, since that has no least or greatest element"});
        }
        return run(source_, {kind, &dtype}, shape_, 0);
    }

    Array truth(bool ofAll) const
    {
        return run(cast(source_, boolType()), {ofAll ? Reduction::Kind::Least : Reduction::Kind::Greatest, &boolType()},
                   shape_, ofAll ? 1 : 0);
    }

    Array mean() const
    {
        if (lacksFloatFor(source_) && source_.count() != 0) {
            const auto sum = [this](const Array& terms) {
                return run(terms, {Reduction::Kind::Sum, &int64Type()}, shape_, 0);
            };
            return withInteger(Operation::Divide, floatOfExactSum(source_, sum), length_);
        }
        return quotient(cast(source_, working()), floats(), static_cast<double>(length_), false, shape_);
    }
    Array norm() const { return quotient(squared(cast(source_, working())), floats(), 1, true, shape_); }

    Array variance(int64_t ddof, bool takesRoot) const
    {
        const auto length = static_cast<double>(length_);
        const Array centre = quotient(shifted(), working(), length, false, keptShape_);
        const Array deviations = addStep(Operation::Subtract, working(), {shifted(), centre});
        return quotient(squared(deviations), floats(), std::max(length - static_cast<double>(ddof), 0.0), takesRoot,
                        shape_);
    }

private:
    const cl::DType& floats() const { return typeOfMean(source_.dtype(), device_); }
    const cl::DType& working() const { return promote(floats(), cl::dtypeOf(cl::DTypeCode::Float32), device_); }
    // Floats with the elements' spread. Ints that no float holds are measured from the first that is reduced with them.
    Array shifted() const
    {
        if (!lacksFloatFor(source_) || source_.count() == 0) {
            return cast(source_, working());
        }
        return floatOfDifference(source_, source_.viewed({keptShape_, source_.layout.strides, source_.layout.offset}));
    }
    static Array squared(const Array& values) { return addStep(Operation::Multiply, values.dtype(), {values, values}); }

    Array quotient(const Array& terms, const cl::DType& dtype, double divisor, bool takesRoot, const Shape& shape) const
    {
        return run(terms, {Reduction::Kind::Sum, &dtype, divisor, takesRoot}, shape, divisor == 0 ? NAN : 0);
    }

    Array run(const Array& values, const Reduction& reduction, const Shape& shape, double ofNothing) const
    {
        if (values.count() == 0) {
            return full(values.queue(), shape, Number::of(ofNothing), reduction.dtype);
        }
        return storedIn(values.queue(), *reduction.dtype, shape, kernels::reduce(values, first_, last_, reduction));
    }

    const Array& source_;
    const cl::Device& device_;
    size_t first_;
    size_t last_;
    int64_t length_;
    Shape keptShape_;
    Shape shape_;
};

} // namespace

Array reduce(Statistic statistic, const Array& source, std::optional<int64_t> axis, bool keepsAxes, int64_t ddof)
{
    using Kind = Reduction::Kind;
    const ReducedAxes axes(source, axis, keepsAxes);
    switch (statistic) {
    case Statistic::Sum:
    case Statistic::Product:
        return axes.total(statistic == Statistic::Sum ? Kind::Sum : Kind::Product);
    case Statistic::Mean:
        return axes.mean();
    case Statistic::Norm:
        return axes.norm();
    case Statistic::Min:
    case Statistic::Max:
        return axes.extreme(statistic == Statistic::Min ? Kind::Least : Kind::Greatest, source.dtype());
    case Statistic::Argmin:
    case Statistic::Argmax:
        return axes.extreme(statistic == Statistic::Argmin ? Kind::IndexOfLeast : Kind::IndexOfGreatest, int64Type());
    case Statistic::Any:
    case Statistic::All:
        return axes.truth(statistic == Statistic::All);
    default:
        return axes.variance(ddof, statistic == Statistic::Deviation);
    }
}

Array runningSum(const Array& source, std::optional<int64_t> axis)
{
    return ReducedAxes(source, axis, false).runningSum(!axis);
}

Extremes extremesOf(const Array& source)
{
    const Array least = reduce(Statistic::Min, source, std::nullopt, false);
    const Array greatest = reduce(Statistic::Max, source, std::nullopt, false);
    return {valuesOf(least)[0], valuesOf(greatest)[0]};
}

} // namespace rindow::array
