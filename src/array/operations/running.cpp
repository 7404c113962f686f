#include "array/operations/running.hpp"

#include "array/host/reductions.hpp"
#include "array/operations/algorithms.hpp"
#include "array/operations/creation.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "array/schedule/execution.hpp"
#include "cl/core/float_limits.hpp"

#include <cmath>

namespace rindow::array {
namespace {

// A device multiplies blocks of factors apart. Their products are ratios of two results, and may leave the range of
// floats where no result does, as after a zero.
bool mayHaveLeftRange(const Array& products)
{
    const auto [least, greatest] = extremesOf(addStep(Operation::Abs, products.dtype(), {products}));
    const double tiniest = cl::limitsOf(typeInKernels(products.dtype())).leastNormal;
    return !std::isfinite(greatest.real) || (greatest.real > 1 && least.real / greatest.real < tiniest);
}

Array productsOfFloats(const Array& factors, AxisRange axes)
{
    const cl::DType& dtype = factors.dtype();
    Array products = scan(factors, axes, {ReductionKind::Product, &dtype});
    if (products.node->storage->isOfHost || !mayHaveLeftRange(products)) {
        return products;
    }
    // The host takes one factor after another.
    return storedIn(factors.queue(), dtype, factors.shape(),
                    host::scan(storedInOrder(factors), axes, ReductionKind::Product));
}

// Each round multiplies an element by the one that lies twice as far before it as in the last.
Array productsOfComplex(Array products, size_t axis)
{
    const int64_t length = products.shape()[axis];
    for (int64_t reach = 1; reach < length; reach *= 2) {
        const auto part = [&](int64_t first, int64_t count) {
            return products.viewed(narrowed(products.layout, axis, first, count));
        };
        const Array later =
            addStep(Operation::Multiply, products.dtype(), {part(0, length - reach), part(reach, length - reach)});
        products =
            storedInOrder(joined(products.queue(), {{part(0, reach)}, {later}}, static_cast<int64_t>(axis), false));
    }
    return copyAs(products, products.dtype());
}

// `compute` is given the terms, which are not empty, in the dtype of the result.
template <class Compute>
Array running(const Array& source, std::optional<int64_t> axis, const Compute& compute)
{
    const size_t first = axis ? axisAmong(source.shape().size(), *axis, "axis") : 0;
    const cl::DType& dtype = typeOfSum(source.dtype());
    const AxisRange axes{first, axis ? first + 1 : source.shape().size()};
    const Array ordered = inOrderForCores(source, axes.last != source.shape().size() ? axes.last : first);
    const Array totals =
        source.count() == 0 ? allocate(source.queue(), dtype, source.shape()) : compute(cast(ordered, dtype), axes);
    return axis ? totals : reshaped(totals, {totals.count()});
}

} // namespace

Array runningSum(const Array& source, std::optional<int64_t> axis)
{
    return running(source, axis, [](const Array& terms, AxisRange axes) {
        return scan(terms, axes, {ReductionKind::Sum, &terms.dtype()});
    });
}

Array runningProduct(const Array& source, std::optional<int64_t> axis)
{
    return running(source, axis, [&axis](const Array& factors, AxisRange axes) {
        const cl::DType& dtype = factors.dtype();
        if (factors.isComplex) {
            return productsOfComplex(axis ? factors : reshaped(factors, {factors.count()}), axes.first);
        }
        return dtype.isFloating() ? cast(productsOfFloats(cast(factors, typeInKernels(dtype)), axes), dtype)
                                  : scan(factors, axes, {ReductionKind::Product, &dtype});
    });
}

Array differences(const Array& source, int64_t order, int64_t axis)
{
    const size_t along = axisAmong(source.shape().size(), axis, "axis");
    const cl::DType& dtype = source.dtype();
    const int64_t length = source.shape()[along];
    if (order == 0 || order >= length || source.count() == 0) {
        return copyAs(source.viewed(narrowed(source.layout, along, 0, length - std::min(order, length))), dtype);
    }
    // Each element of a fused chain would compute all orders below it again.
    constexpr int64_t maxFusedOrders = 4;
    Array result = source;
    for (int64_t done = 1; done <= order; ++done) {
        const auto part = [&](int64_t first) {
            return result.viewed(narrowed(result.layout, along, first, length - done));
        };
        result = addStep(&dtype == &boolType() ? Operation::NotEqual : Operation::Subtract, dtype, {part(1), part(0)});
        if (done % maxFusedOrders == 0 && done != order) {
            schedule::evaluate(*result.node);
        }
    }
    return result;
}

} // namespace rindow::array
