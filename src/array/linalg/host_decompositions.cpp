// QR, eigenvalues, singular values and least squares by LAPACK.

#include "array/linalg/host_matrices.hpp"
#include "array/linalg/on_host.hpp"
#include "array/operations/promotion.hpp"

namespace rindow::linalg::on_host {
namespace {

// `values` are the eigenvalues or the singular values.
template <class Element>
void requireFound(int info, const Element* values, int64_t count, const Source& source, int64_t index)
{
    if (info != 0) {
        source.refuse(index, "must let LAPACK's iteration converge", "does not");
    }
    source.requireInRange(index, areFinite(values, count));
}

template <class Item>
host::Scratch<Item> roomFor(int64_t count)
{
    return host::Scratch<Item>(static_cast<size_t>(count));
}

// Returns the shape of an optional result.
Shape ifWanted(bool isWanted, int64_t rows, int64_t columns)
{
    return isWanted ? Shape{rows, columns} : Shape{0, 0};
}

// For a real matrix, LAPACK gives two conjugate vectors as their real and their imaginary part.
template <class Real>
void unpackVectors(const Strided<std::complex<Real>>& target, const Strided<Real>& packed, const Real* imaginary)
{
    for (int64_t row = 0; row < target.rows; ++row) {
        for (int64_t column = 0; column < target.columns; ++column) {
            const bool isPair = imaginary[column] != 0 && column + 1 < target.columns;
            target.at(row, column) = {packed.at(row, column), isPair ? packed.at(row, column + 1) : 0};
            if (isPair) {
                target.at(row, column + 1) = std::conj(target.at(row, column));
                ++column;
            }
        }
    }
}

} // namespace

Arrays qr(const Array& a, bool isFull)
{
    const Sizes sizes(a.shape());
    const int64_t inner = isFull ? sizes.rows : sizes.shorter();
    requireWithinLapack(Sizes({sizes.rows, std::max(inner, sizes.columns)}), "a");
    const Source source(a, "a");
    Result q(a.queue(), a.dtype(), sizes, {sizes.rows, inner});
    Result r(a.queue(), a.dtype(), sizes, {inner, sizes.columns});
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        runLapack(sizes.matrices(), sizes.flops(4) * inner / sizes.shorter(), [&](int64_t first, int64_t end) {
            const WorkMatrix<Element> work(sizes.rows, std::max(inner, sizes.columns));
            const auto scales = roomFor<Element>(sizes.shorter());
            const WithWorkspace factor(zero, [&](Element* space, int64_t size) {
                return call(Routine::Geqrf, a.dtype(),
                            {sizes.rows, sizes.columns, work.data(), work.stride, scales.data(), space, size});
            });
            const WithWorkspace expand(zero, [&](Element* space, int64_t size) {
                return call(Routine::Orgqr, a.dtype(),
                            {sizes.rows, inner, sizes.shorter(), work.data(), work.stride, scales.data(), space, size});
            });
            for (int64_t index = first; index < end; ++index) {
                source.load(index, work.view());
                factor();
                r.matrix<Element>(index).copyFrom(work.view(), Triangle::Upper);
                source.requireInRange(index, areFinite(r.at<Element>(index), inner * sizes.columns) &&
                                                 areFinite(scales.data(), sizes.shorter()));
                expand();
                q.matrix<Element>(index).copyFrom(work.view());
            }
        });
    });
    return {q.finish(), r.finish()};
}

Arrays eigh(const Array& a, bool withVectors)
{
    const Sizes sizes(a.shape());
    const int64_t n = sizes.rows;
    requireWithinLapack(sizes, "a", withVectors ? 1 : 0);
    const Source source(a, "a");
    Result values(a.queue(), realOf(a.dtype()), sizes, {n});
    Result vectors(a.queue(), a.dtype(), sizes, ifWanted(withVectors, n, n));
    const bool isComplex = a.dtype().isComplex();
    const int64_t realCount = isComplex && withVectors ? 1 + 5 * n + 2 * n * n : n;
    const int64_t intCount = 3 + 5 * n;
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        runLapack(sizes.matrices(), sizes.flops(withVectors ? 8 : 3), [&](int64_t first, int64_t end) {
            const WorkMatrix<Element> work(n, n);
            const auto found = roomFor<RealOf<Element>>(n);
            const auto reals = roomFor<RealOf<Element>>(realCount);
            const auto ints = roomFor<int>(intCount);
            const WithWorkspace decompose(zero, [&](Element* space, int64_t size) {
                return call(Routine::Syevd, a.dtype(),
                            {withVectors ? 'V' : 'N', 'L', n, work.data(), work.stride, found.data(), space, size,
                             Argument(isComplex, reals.data()), Argument(isComplex, realCount), ints.data(), intCount});
            });
            for (int64_t index = first; index < end; ++index) {
                source.load(index, work.view(), Triangle::Lower);
                requireFound(decompose(), found.data(), n, source, index);
                std::copy_n(found.data(), n, values.at<RealOf<Element>>(index));
                vectors.matrix<Element>(index).copyFrom(work.view());
            }
        });
    });
    return {values.finish(), vectors.finish()};
}

Arrays eig(const Array& a, bool withVectors)
{
    const Sizes sizes(a.shape());
    const int64_t n = sizes.rows;
    requireWithinLapack(sizes, "a");
    const Source source(a, "a");
    const cl::DType& complex = array::complexFor(a.dtype(), *a.queue()->device());
    Result values(a.queue(), complex, sizes, {n});
    Result vectors(a.queue(), complex, sizes, ifWanted(withVectors, n, n));
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        using Complex = std::complex<RealOf<Element>>;
        constexpr bool isReal = std::is_floating_point_v<Element>;
        runLapack(sizes.matrices(), sizes.flops(withVectors ? 25 : 10), [&](int64_t first, int64_t end) {
            const WorkMatrix<Element> work(n, n);
            const WorkMatrix<Element> right(n, withVectors ? n : 1);
            const auto found = roomFor<Element>(n);
            // The imaginary parts of the values, or else a workspace.
            const auto reals = roomFor<RealOf<Element>>(2 * n);
            const WithWorkspace decompose(zero, [&](Element* space, int64_t size) {
                return call(Routine::Geev, a.dtype(),
                            {'N', withVectors ? 'V' : 'N', n, work.data(), work.stride, found.data(),
                             Argument(isReal, reals.data()), &zero, int64_t{1}, right.data(), right.stride, space, size,
                             Argument(!isReal, reals.data())});
            });
            for (int64_t index = first; index < end; ++index) {
                source.load(index, work.view());
                requireFound(decompose(), found.data(), n, source, index);
                if constexpr (isReal) {
                    std::transform(found.data(), found.data() + n, reals.data(), values.at<Complex>(index),
                                   [](Element real, Element imaginary) { return Complex(real, imaginary); });
                    unpackVectors(vectors.matrix<Complex>(index), right.view(), reals.data());
                } else {
                    std::copy_n(found.data(), n, values.at<Complex>(index));
                    vectors.matrix<Complex>(index).copyFrom(right.view());
                }
            }
        });
    });
    return {values.finish(), vectors.finish()};
}

Arrays svd(const Array& a, bool isFull, bool withVectors)
{
    const Sizes sizes(a.shape());
    const int64_t n = sizes.shorter();
    const Shape ofLeft = ifWanted(withVectors, sizes.rows, isFull ? sizes.rows : n);
    const Shape ofRight = ifWanted(withVectors, isFull ? sizes.columns : n, sizes.columns);
    const bool isComplex = a.dtype().isComplex();
    requireWithinLapack(sizes, "a", withVectors ? 5 : 0);
    requireWithinLapack(Sizes(sizes.rows > n ? ofLeft : ofRight), "a", isComplex && !isFull ? sizes.longer() / n : 0);
    const Source source(a, "a");
    Result values(a.queue(), realOf(a.dtype()), sizes, {n});
    Result left(a.queue(), a.dtype(), sizes, ofLeft);
    Result right(a.queue(), a.dtype(), sizes, ofRight);
    const int64_t realCount = withVectors ? n * std::max(5 * n + 7, 2 * sizes.longer() + 2 * n + 1) : 7 * n;
    const char job = withVectors ? (isFull ? 'A' : 'S') : 'N';
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        runLapack(sizes.matrices(), sizes.flops(withVectors ? 12 : 4), [&](int64_t first, int64_t end) {
            const WorkMatrix<Element> work(sizes.rows, sizes.columns);
            const WorkMatrix<Element> u(ofLeft[0], ofLeft[1]);
            const WorkMatrix<Element> vh(ofRight[0], ofRight[1]);
            const auto found = roomFor<RealOf<Element>>(n);
            const auto reals = roomFor<RealOf<Element>>(isComplex ? realCount : 0);
            const auto ints = roomFor<int>(8 * n);
            const WithWorkspace decompose(zero, [&](Element* space, int64_t size) {
                return call(Routine::Gesdd, a.dtype(),
                            {job, sizes.rows, sizes.columns, work.data(), work.stride, found.data(), u.data(), u.stride,
                             vh.data(), vh.stride, space, size, Argument(isComplex, reals.data()), ints.data()});
            });
            for (int64_t index = first; index < end; ++index) {
                source.load(index, work.view());
                requireFound(decompose(), found.data(), n, source, index);
                std::copy_n(found.data(), n, values.at<RealOf<Element>>(index));
                left.matrix<Element>(index).copyFrom(u.view());
                right.matrix<Element>(index).copyFrom(vh.view());
            }
        });
    });
    return {values.finish(), left.finish(), right.finish()};
}

Array lstsq(const Array& a, const Array& b, const Shape& batch, double cutoff)
{
    const Sizes sizes(forBatch(a, batch).shape());
    const int64_t sides = Sizes(b.shape()).columns;
    requireWithinLapack(sizes, "a", 1);
    requireWithinLapack(Sizes({sizes.longer(), sides}), "b");
    const Source left(a, "a", batch);
    const Source right(b, "b", batch);
    Result x(a.queue(), a.dtype(), sizes, {sizes.columns, sides});
    const double flops = sizes.flops(4) * (sizes.shorter() + sides) / sizes.shorter();
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        using Real = RealOf<Element>;
        runLapack(sizes.matrices(), flops, [&](int64_t first, int64_t end) {
            const WorkMatrix<Element> work(sizes.rows, sizes.columns);
            const WorkMatrix<Element> solution(sizes.longer(), sides);
            const auto values = roomFor<Real>(sizes.shorter());
            // LAPACK takes 0 for its own epsilon.
            const Real share = std::max(static_cast<Real>(cutoff), std::numeric_limits<Real>::min());
            // The query gives the sizes of the other two workspaces in their first elements.
            std::vector<Real> reals(1);
            std::vector<int> ints(1);
            int rank = 0;
            const WithWorkspace minimise(zero, [&](Element* space, int64_t size) {
                return call(Routine::Gelsd, a.dtype(),
                            {sizes.rows, sizes.columns, sides, work.data(), work.stride, solution.data(),
                             solution.stride, values.data(), &share, &rank, space, size,
                             Argument(a.dtype().isComplex(), reals.data()), ints.data()});
            });
            reals.resize(static_cast<size_t>(reals[0] * 1.001) + 1);
            ints.resize(static_cast<size_t>(ints[0]) + 1);
            for (int64_t index = first; index < end; ++index) {
                // LAPACK scales the rows beyond those of b too.
                std::fill_n(solution.data(), solution.stride * sides, zero);
                left.load(index, work.view());
                right.load(index, solution.view());
                requireFound(minimise(), values.data(), sizes.shorter(), left, index);
                x.matrix<Element>(index).copyFrom(solution.view());
            }
        });
    });
    return x.finish();
}

} // namespace rindow::linalg::on_host
