#pragma once

#include "array/host/simd.hpp"
#include "array/host/vectors.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

// Transforms of one length that lie in the cache. Each lane of a vector holds another line, so no step has a shuffle.
namespace rindow::signals {

using host::lanesOf, host::VectorOf;

template <class Real>
struct Complex {
    Real re;
    Real im;
};

// One element of each line.
template <class Real>
struct Lanes {
    typename VectorOf<Real>::Type re;
    typename VectorOf<Real>::Type im;
};

// These are for both.
template <template <class> class Pair, class Real>
auto operator+(const Pair<Real>& a, const Pair<Real>& b) -> decltype(Pair<Real>{a.re, a.im})
{
    return {a.re + b.re, a.im + b.im};
}

template <template <class> class Pair, class Real>
auto operator-(const Pair<Real>& a, const Pair<Real>& b) -> decltype(Pair<Real>{a.re, a.im})
{
    return {a.re - b.re, a.im - b.im};
}

template <template <class> class Pair, template <class> class Factor, class Real>
auto operator*(const Pair<Real>& a, const Factor<Real>& b) -> decltype(Pair<Real>{a.re, b.im* a.im})
{
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

template <class Pair, class Real>
Pair scaledBy(const Pair& a, Real ofReal, Real ofImag)
{
    return {a.re * ofReal, a.im * ofImag};
}

template <class Pair>
Pair conjugateOf(const Pair& a)
{
    return {a.re, -a.im};
}

template <class Pair>
Pair overI(const Pair& a)
{
    return {a.im, -a.re};
}

// Returns exp(-2 pi i power / order). It is exact at each quarter of the circle.
Complex<double> rootOfUnity(int64_t power, int64_t order);

// The same for many powers of a large order, from two tables of about its square root.
class RootTable {
public:
    explicit RootTable(int64_t order);

    // The power is below the order.
    template <class Real>
    Complex<Real> at(int64_t power) const
    {
        const Complex<double> root = coarse_[power >> bits_] * fine_[power & ((int64_t{1} << bits_) - 1)];
        return {static_cast<Real>(root.re), static_cast<Real>(root.im)};
    }

private:
    int64_t bits_ = 0;
    std::vector<Complex<double>> fine_;
    std::vector<Complex<double>> coarse_;
};

// A larger prime factor would cost more than Bluestein's detour.
constexpr int64_t maxRadix = 61;
bool hasSmallFactors(int64_t length, int64_t largest = maxRadix);

// A forward transform by decimation in time, in place.
template <class Real>
class Butterflies {
public:
    // The length has small factors.
    explicit Butterflies(int64_t length);

    int64_t length() const { return static_cast<int64_t>(places_.size()); }
    // Where each element must lie beforehand. Afterwards they are in order.
    const uint32_t* places() const { return places_.data(); }
    void run(Lanes<Real>* elements) const { runBelow(elements, length(), stages_.size()); }

    // It joins `radix` transforms of the length `span` into one.
    struct Stage {
        int64_t radix;
        int64_t span;
        // The roots of the radix, and then `radix - 1` twiddle factors for each element of a span.
        std::vector<Complex<Real>> roots;
        void (*run)(const Stage&, Lanes<Real>*, int64_t count);
    };

private:
    void runBelow(Lanes<Real>* elements, int64_t count, size_t end) const;

    std::vector<Stage> stages_;
    std::vector<uint32_t> places_;
};

} // namespace rindow::signals
