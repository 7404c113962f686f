#include "array/operations/powers.hpp"

#include "array/kernels/work_split.hpp"
#include "array/operations/promotion.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// Each factor adds its error, and these stay within pow()'s bound.
constexpr double maxExponent = 3;

Array timesPower(Array product, const Array& factor, int count)
{
    for (; count > 0; --count) {
        product = addStep(Operation::Multiply, factor.dtype(), {product, factor});
    }
    return product;
}

} // namespace

std::optional<Array> smallPower(const Array& base, double exponent)
{
    if (std::fabs(exponent) > maxExponent || 2 * exponent != std::trunc(2 * exponent) || exponent == 0 ||
        exponent == 1) {
        return std::nullopt;
    }
    // As in NumPy, this one keeps the square root's results for -0.0 and -INF.
    if (exponent == 0.5) {
        return addStep(Operation::Sqrt, base.dtype(), {base});
    }
    const cl::DType& dtype = typeInKernels(base.dtype());
    const Array x = cast(base, dtype);
    const auto inverseOf = [&dtype](const Array& value) {
        return addStep(Operation::Divide, dtype, {scalar(value.queue(), dtype, Number::of(1.0)), value});
    };
    const auto whole = static_cast<int>(std::fabs(exponent));
    if (exponent == std::trunc(exponent)) {
        const Array factor = exponent > 0 ? x : inverseOf(x);
        return cast(timesPower(factor, factor, whole - 1), base.dtype());
    }
    // pow() drops the sign of a zero and of an infinity, which are the numbers that equal their double.
    const Array isEnd = addStep(Operation::Equal, boolType(), {addStep(Operation::Add, dtype, {x, x}), x});
    const Array radicand = addStep(Operation::Where, dtype, {isEnd, addStep(Operation::Abs, dtype, {x}), x});
    if (exponent > 0) {
        return cast(timesPower(addStep(Operation::Sqrt, dtype, {radicand}), radicand, whole), base.dtype());
    }
    // A GPU has an instruction for it, while a CPU's driver would not vectorise the call.
    const Array root = kernels::worksInGroups(*base.queue()->device())
                           ? addStep(Operation::InverseSqrt, dtype, {radicand})
                           : inverseOf(addStep(Operation::Sqrt, dtype, {radicand}));
    return cast(timesPower(root, root, 2 * whole), base.dtype());
}

} // namespace rindow::array
