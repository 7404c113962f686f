// LU and Cholesky by LAPACK, and what follows from them.

#include "array/linalg/host_matrices.hpp"
#include "array/linalg/on_host.hpp"

#include <cmath>
#include <numeric>

namespace rindow::linalg::on_host {
namespace {

template <class Element>
class LuFactors {
public:
    LuFactors(const Sizes& sizes, const cl::DType& dtype)
        : matrix(sizes.rows, sizes.columns), swaps(static_cast<size_t>(sizes.shorter())), dtype_(dtype)
    {
    }

    // Returns false if a pivot is 0.
    bool factor(const Source& source, int64_t index) const
    {
        int info = factorBy(Routine::Getrf, source, index);
        // OpenBLAS's own routine goes wrong at a subnormal pivot, and LAPACK's plain one does not.
        if (hasPivot([](auto size) { return size != 0 && !std::isnormal(size); })) {
            info = factorBy(Routine::Getrf2, source, index);
            source.requireInRange(index, !hasPivot([](auto size) { return !std::isfinite(size); }));
        }
        return info == 0;
    }

    const WorkMatrix<Element> matrix;
    // The row that each was swapped with, counted from 1.
    const host::Scratch<int> swaps;

private:
    int factorBy(Routine routine, const Source& source, int64_t index) const
    {
        const Strided<Element> view = matrix.view();
        source.load(index, view);
        return call(routine, dtype_, {view.rows, view.columns, view.first, matrix.stride, swaps.data()});
    }

    template <class Test>
    bool hasPivot(const Test& holds) const
    {
        const Strided<Element> view = matrix.view();
        bool isFound = false;
        for (int64_t at = 0; at < std::min(view.rows, view.columns); ++at) {
            isFound = isFound || holds(std::abs(view.at(at, at)));
        }
        return isFound;
    }

    const cl::DType& dtype_;
};

// A product that keeps its exponent apart, so that nothing overflows on the way.
class Determinants {
public:
    Determinants(const Array& a, bool asLogarithms)
        : values_(a.queue(), a.dtype(), Sizes(a.shape()), {}),
          logarithms_(a.queue(), realOf(a.dtype()), Sizes(a.shape()), asLogarithms ? Shape() : Shape{0}),
          asLogarithms_(asLogarithms)
    {
    }

    template <class Element>
    void set(int64_t index, const Element* factors, int64_t count, int64_t stride, bool isNegated) const
    {
        using Wide = std::conditional_t<std::is_floating_point_v<Element>, double, std::complex<double>>;
        Wide fraction = isNegated ? -1 : 1;
        int exponent = 0;
        for (int64_t at = 0; at < count; ++at) {
            fraction = normalised(fraction * normalised(Wide(factors[at * stride]), exponent), exponent);
        }
        const double magnitude = std::abs(fraction);
        const Wide value = asLogarithms_ ? fraction / magnitude : scaled(fraction, exponent);
        *values_.at<Element>(index) = magnitude != 0 ? static_cast<Element>(value) : Element();
        if (asLogarithms_) {
            *logarithms_.at<RealOf<Element>>(index) =
                static_cast<RealOf<Element>>(std::log(magnitude) + exponent * M_LN2);
        }
    }

    Arrays finish() { return {values_.finish(), logarithms_.finish()}; }

private:
    static double scaled(double number, int exponent) { return std::ldexp(number, exponent); }
    static std::complex<double> scaled(std::complex<double> number, int exponent)
    {
        return {scaled(number.real(), exponent), scaled(number.imag(), exponent)};
    }

    // Moves the exponent of a very large or very small number to `exponent`.
    template <class Wide>
    static Wide normalised(Wide number, int& exponent)
    {
        const double size = std::max(std::fabs(std::real(number)), std::fabs(std::imag(number)));
        const int own = size == 0 || !std::isfinite(size) || (size > 0x1p-300 && size < 0x1p300) ? 0 : std::ilogb(size);
        exponent += own;
        return own != 0 ? scaled(number, -own) : number;
    }

    Result values_;
    Result logarithms_;
    bool asLogarithms_;
};

} // namespace

Array solve(const Array& a, const Array* b, const Shape& batch)
{
    const Sizes sizes(forBatch(b != nullptr ? *b : a, batch).shape());
    const Sizes square(a.shape());
    requireWithinLapack(square, "a");
    requireWithinLapack(sizes, "b");
    const Source left(a, "a", batch);
    const std::unique_ptr<Source> right = b != nullptr ? std::make_unique<Source>(*b, "b", batch) : nullptr;
    Result x(a.queue(), a.dtype(), sizes, {sizes.rows, sizes.columns});
    const double flops = square.flops(0.7) + 2 * square.flops(1) * sizes.columns / sizes.rows;
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        runLapack(sizes.matrices(), flops, [&](int64_t first, int64_t end) {
            const LuFactors<Element> factors(square, a.dtype());
            const WorkMatrix<Element> sides(sizes.rows, sizes.columns);
            for (int64_t index = first; index < end; ++index) {
                if (!factors.factor(left, index)) {
                    left.refuse(index, "must be invertible", "is singular");
                }
                if (right) {
                    right->load(index, sides.view());
                } else {
                    std::fill_n(sides.data(), sides.stride * sizes.columns, zero);
                    for (int64_t at = 0; at < sizes.rows; ++at) {
                        sides.view().at(at, at) = 1;
                    }
                }
                call(Routine::Getrs, a.dtype(),
                     {'N', sizes.rows, sizes.columns, factors.matrix.data(), factors.matrix.stride,
                      factors.swaps.data(), sides.data(), sides.stride});
                x.matrix<Element>(index).copyFrom(sides.view());
            }
        });
    });
    return x.finish();
}

Arrays determinants(const Array& a, bool asLogarithms)
{
    const Sizes sizes(a.shape());
    requireWithinLapack(sizes, "a");
    const Source source(a, "a");
    Determinants results(a, asLogarithms);
    withElement(a.dtype(), [&](auto zero) {
        runLapack(sizes.matrices(), sizes.flops(0.7), [&](int64_t first, int64_t end) {
            const LuFactors<decltype(zero)> factors(sizes, a.dtype());
            for (int64_t index = first; index < end; ++index) {
                factors.factor(source, index);
                bool isOdd = false;
                for (int64_t row = 0; row < sizes.rows; ++row) {
                    isOdd = isOdd != (factors.swaps[row] != row + 1);
                }
                results.set(index, factors.matrix.data(), sizes.rows, factors.matrix.stride + 1, isOdd);
            }
        });
    });
    return results.finish();
}

Arrays productOfRow(const Array& row, bool asLogarithms)
{
    const array::HostArray factors = valuesOf(row);
    Determinants results(row, asLogarithms);
    withElement(row.dtype(), [&](auto zero) {
        results.set(0, reinterpret_cast<const decltype(zero)*>(factors.bytes.data()), row.count(), 1, false);
    });
    return results.finish();
}

Arrays lu(const Array& a)
{
    const Sizes sizes(a.shape());
    requireWithinLapack(sizes, "a");
    const Source source(a, "a");
    Result places(a.queue(), array::int64Type(), sizes, {sizes.rows});
    Result lower(a.queue(), a.dtype(), sizes, {sizes.rows, sizes.shorter()});
    Result upper(a.queue(), a.dtype(), sizes, {sizes.shorter(), sizes.columns});
    withElement(a.dtype(), [&](auto zero) {
        using Element = decltype(zero);
        runLapack(sizes.matrices(), sizes.flops(0.7), [&](int64_t first, int64_t end) {
            const LuFactors<Element> factors(sizes, a.dtype());
            for (int64_t index = first; index < end; ++index) {
                factors.factor(source, index);
                lower.matrix<Element>(index).copyFrom(factors.matrix.view(), Triangle::Lower);
                upper.matrix<Element>(index).copyFrom(factors.matrix.view(), Triangle::Upper);
                // The swaps in reverse give the inverse of their permutation.
                auto* const place = places.at<int64_t>(index);
                std::iota(place, place + sizes.rows, 0);
                for (int64_t row = sizes.shorter(); row-- > 0;) {
                    std::swap(place[row], place[factors.swaps[row] - 1]);
                    lower.matrix<Element>(index).at(row, row) = 1;
                }
            }
        });
    });
    return {places.finish(), lower.finish(), upper.finish()};
}

Array cholesky(const Array& a)
{
    const Sizes sizes(a.shape());
    requireWithinLapack(sizes, "a");
    const Source source(a, "a");
    Result lower(a.queue(), a.dtype(), sizes, {sizes.rows, sizes.rows});
    withElement(a.dtype(), [&](auto zero) {
        runLapack(sizes.matrices(), sizes.flops(0.35), [&](int64_t first, int64_t end) {
            for (int64_t index = first; index < end; ++index) {
                // A lower triangle by rows is an upper one by columns, so it is factored where it will stay.
                const auto factor = lower.matrix<decltype(zero)>(index);
                source.load(index, factor, Triangle::Lower);
                bool isDefinite = call(Routine::Potrf, a.dtype(), {'U', sizes.rows, factor.first, sizes.rows}) == 0;
                // OpenBLAS goes on after a pivot that has become NaN.
                for (int64_t at = 0; at < sizes.rows; ++at) {
                    isDefinite = isDefinite && std::real(factor.at(at, at)) > 0;
                }
                if (!isDefinite) {
                    source.refuse(index, "must be positive definite", "is not");
                }
            }
        });
    });
    return lower.finish();
}

} // namespace rindow::linalg::on_host
