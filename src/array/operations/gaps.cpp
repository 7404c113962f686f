#include "array/operations/gaps.hpp"

#include "array/operations/complex.hpp"
#include "cl/core/float_limits.hpp"

#include <cmath>

namespace rindow::array {
namespace {

Array filledWhere(const Array& mask, const Array& source, double filling)
{
    return addStep(Operation::Where, source.dtype(),
                   {mask, scalar(source.queue(), source.dtype(), Number::of(filling)), source});
}

} // namespace

Array presenceOf(const Array& floats)
{
    return addStep(Operation::Equal, boolType(), {floats, floats});
}

Array withGapsFilled(const Array& source, double filling)
{
    return source.dtype().isFloating() ? keptOr(presenceOf(source), source, Number::of(filling)) : source;
}

Array nanToNum(const Array& source, double forNan, std::optional<double> forPositive, std::optional<double> forNegative)
{
    if (source.isComplex) {
        return byParts(
            [&](int64_t which) { return nanToNum(partOf(source, which), forNan, forPositive, forNegative); });
    }
    if (!source.dtype().isFloating()) {
        return copyAs(source, source.dtype());
    }
    const double greatest = cl::limitsOf(source.dtype()).greatest;
    const auto isAt = [&](double end) { return withNumber(Operation::Equal, source, Number::of(end)); };
    const Array below = filledWhere(isAt(HUGE_VAL), withGapsFilled(source, forNan), forPositive.value_or(greatest));
    return filledWhere(isAt(-HUGE_VAL), below, forNegative.value_or(-greatest));
}

} // namespace rindow::array
