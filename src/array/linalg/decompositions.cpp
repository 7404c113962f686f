// QR, eigenvalues, and the methods that rest on singular values.

#include "array/linalg/linalg.hpp"
#include "array/linalg/on_device.hpp"
#include "array/linalg/on_host.hpp"
#include "array/operations/complex.hpp"
#include "array/operations/elementwise.hpp"
#include "array/operations/promotion.hpp"
#include "array/operations/reductions.hpp"
#include "array/operations/slices.hpp"
#include "cl/core/float_limits.hpp"

#include <cmath>

namespace rindow::linalg {
namespace {

// NumPy's, for pinv().
constexpr double minCutoffOfInverse = 1e-15;

// Which singular values are noise shows only with digits to spare. So float32 is widened, as in NumPy.
Array widened(const Array& a)
{
    return cast(a, array::promote(a.dtype(), array::widestFloatOn(*a.queue()->device()), *a.queue()->device()));
}

// On a device without float64, many rows must not make it so large that it cuts what matters.
double usualCutoff(const Array& wide)
{
    const double epsilon = cl::limitsOf(wide.dtype()).epsilon;
    return std::min(epsilon * static_cast<double>(Sizes(wide.shape()).longer()), std::sqrt(epsilon));
}

// The singular values descend.
Array greatestOf(const Array& values)
{
    return values.viewed(narrowed(values.layout, values.shape().size() - 1, 0, 1));
}

} // namespace

Arrays eigh(const Array& a, bool withVectors)
{
    const Sizes sizes = squaresOf(a.shape(), "a");
    const Array floats = toFactor(a);
    if (a.count() == 0) {
        return {filled(a.queue(), realOf(floats.dtype()), sizes.with({sizes.rows}), 0), inOrder(floats)};
    }
    const std::optional<Arrays> large = on_device::eighByBisection(floats, withVectors);
    return large ? *large : on_host::eigh(floats, withVectors);
}

Arrays eig(const Array& a, bool withVectors)
{
    const Sizes sizes = squaresOf(a.shape(), "a");
    const Array floats = toFactor(a);
    const cl::DType& complex = array::complexFor(floats.dtype(), *a.queue()->device());
    return a.count() != 0 ? on_host::eig(floats, withVectors)
                          : Arrays{allocate(a.queue(), complex, sizes.with({sizes.rows})),
                                   allocate(a.queue(), complex, a.shape())};
}

Arrays svd(const Array& a, bool isFull, bool withVectors)
{
    const Sizes sizes = matricesOf(a.shape(), "a");
    const Array floats = toFactor(a);
    const auto unitary = [&](int64_t rows, int64_t columns) {
        return identities(a.queue(), floats.dtype(), sizes.with({rows, columns}));
    };
    const int64_t n = sizes.shorter();
    const Arrays parts = a.count() != 0 ? on_host::svd(floats, isFull, withVectors)
                                        : Arrays{filled(a.queue(), realOf(floats.dtype()), sizes.with({n}), 0),
                                                 unitary(sizes.rows, isFull ? sizes.rows : n),
                                                 unitary(isFull ? sizes.columns : n, sizes.columns)};
    return withVectors ? Arrays{parts[1], parts[0], parts[2]} : Arrays{parts[0]};
}

Arrays qr(const Array& a, bool isFull)
{
    const Sizes sizes = matricesOf(a.shape(), "a");
    const Array floats = toFactor(a);
    const int64_t inner = isFull ? sizes.rows : sizes.shorter();
    return a.count() != 0 ? on_host::qr(floats, isFull)
                          : Arrays{identities(a.queue(), floats.dtype(), sizes.with({sizes.rows, inner})),
                                   filled(a.queue(), floats.dtype(), sizes.with({inner, sizes.columns}), 0)};
}

Array leastSquares(const cl::QueuePtr& queue, const Operand& a, const Operand& b, std::optional<double> cutoff)
{
    // LAPACK would take such a share for its epsilon.
    if (cutoff >= 1.0) {
        cl::refuse("rcond", {"must be less than 1, but is ", array::Number::of(*cutoff).text()});
    }
    return System(queue, a, b).solvedBy([&](const Array& left, const Array& right, const Shape& batch) {
        const Array matrix = widened(left);
        const Array sides = widened(right);
        const double share = cutoff.value_or(usualCutoff(matrix));
        const std::optional<Array> tall = on_device::tallLeastSquares(matrix, sides, share);
        return cast(tall ? *tall : on_host::lstsq(matrix, sides, batch, share), left.dtype());
    });
}

Array pseudoInverse(const Array& a, std::optional<double> cutoff)
{
    const Sizes sizes = matricesOf(a.shape(), "a");
    const Array floats = toFactor(a);
    if (a.count() == 0) {
        return inOrder(swapped(floats));
    }
    const Array wide = widened(floats);
    const Arrays parts = on_host::svd(wide, false, true);
    const Array values = withAxisAt(parts[0], sizes.batch.size());
    const Array least = combined(Operation::Multiply, greatestOf(values),
                                 cutoff.value_or(std::max(usualCutoff(wide), minCutoffOfInverse)));
    const Array scaled = array::where(a.queue(), {combined(Operation::Greater, values, least)},
                                      {combined(Operation::Divide, conjugated(swapped(parts[2])), values)},
                                      {filled(a.queue(), wide.dtype(), {1}, 0)});
    return cast(product(scaled, conjugated(swapped(parts[1]))), floats.dtype());
}

Array matrixRank(const Array& a, std::optional<double> tolerance, std::optional<double> cutoff)
{
    if (tolerance && cutoff) {
        cl::refuse("rcond", {"must be null if $tolerance is given"});
    }
    const Array floats = toFactor(a.shape().size() == 1 ? withAxisAt(a, 0) : a);
    const Sizes sizes(floats.shape());
    if (a.count() == 0) {
        return filled(a.queue(), array::int64Type(), sizes.batch, 0);
    }
    const Array values = on_host::svd(widened(floats), false, false)[0];
    const double share = cutoff.value_or(cl::limitsOf(floats.dtype()).epsilon * static_cast<double>(sizes.longer()));
    const Array counts =
        tolerance ? combined(Operation::Greater, values, *tolerance)
                  : combined(Operation::Greater, values,
                             combined(Operation::Multiply, greatestOf(values), a.shape().size() == 1 ? 0 : share));
    return reduce(array::Statistic::Sum, counts, -1, false);
}

} // namespace rindow::linalg
