#pragma once

#include "array/graph/node.hpp"
#include "array/host/lanes.hpp"

#include <cmath>
#include <limits>

// How partial results are merged. Each is a pair: the value so far, and its rounding error, its index or nothing.
namespace rindow::host {

using array::ReductionKind;

struct Nothing {};

template <class Term, ReductionKind Kind>
struct Plain {
    static constexpr bool isOrder = Kind != ReductionKind::Sum && Kind != ReductionKind::Product;
    // Only unsigned ints may wrap. A sum of float32 in float64 needs no errors carried along.
    using First = std::conditional_t<isOrder, Term,
                                     std::conditional_t<std::is_integral_v<Term>, uint64_t,
                                                        std::conditional_t<Kind == ReductionKind::Sum, double, Term>>>;
    using Second = Nothing;
    using Result = Term;

    static constexpr First neutral()
    {
        using Limits = std::numeric_limits<First>;
        if constexpr (Kind == ReductionKind::Min) {
            return Limits::has_infinity ? Limits::infinity() : (sizeof(First) == 1 ? 1 : Limits::max());
        } else if constexpr (Kind == ReductionKind::Max) {
            return Limits::has_infinity ? -Limits::infinity() : Limits::lowest();
        } else {
            return Kind == ReductionKind::Sum ? 0 : 1;
        }
    }
    // A NaN comes before any number.
    static bool isBefore(First one, First other)
    {
        // NOLINTNEXTLINE(misc-redundant-expression): this test of NaN suits ints too
        return (one != one) | (Kind == ReductionKind::Min ? one < other : one > other);
    }
    static First merged(First a, First b)
    {
        if constexpr (isOrder) {
            return isBefore(b, a) ? b : a;
        } else {
            return Kind == ReductionKind::Sum ? a + b : a * b;
        }
    }

    static Second noSecond() { return {}; }
    static void add(First& a, Second& /*b*/, Term term, int32_t /*index*/) { a = merged(a, static_cast<First>(term)); }
    static void merge(First& a, Second& /*b*/, First c, Second /*d*/) { a = merged(a, c); }
    static Result finished(First a, Second /*b*/) { return static_cast<Result>(a); }
};

// Knuth's two-sum. After an infinity the error is NaN, and is left out.
struct Compensated {
    using First = double;
    using Second = double;
    using Result = double;

    static First neutral() { return 0; }
    static Second noSecond() { return -0.0; }
    static void add(First& a, Second& b, double term, int32_t /*index*/)
    {
        const double sum = a + term;
        const double taken = sum - a;
        b += (a - (sum - taken)) + (term - taken);
        a = sum;
    }
    static void merge(First& a, Second& b, First c, Second d)
    {
        add(a, b, c, 0);
        b += d;
    }
    static Result finished(First a, Second b) { return std::isfinite(b) ? a + b : a; }
};

// The index of the first Min or Max.
template <class Term, ReductionKind Kind>
struct Indexed {
    using Order = Plain<Term, Kind>;
    using First = Term;
    using Second = std::conditional_t<sizeof(Term) == 8, int64_t, int32_t>;
    using Result = int64_t;

    static First neutral() { return Order::neutral(); }
    // If no term comes before the neutral value, all are equal to it, and the first of them is meant.
    static Second noSecond() { return 0; }
    static void add(First& a, Second& b, Term term, int32_t index)
    {
        const bool wins = (a == a) & Order::isBefore(term, a); // NOLINT(misc-redundant-expression)
        a = wins ? term : a;
        b = wins ? index : b;
    }
    static void merge(First& a, Second& b, First c, Second d)
    {
        // NOLINTNEXTLINE(misc-redundant-expression)
        const bool wins = a != a ? (c != c) & (d < b) : Order::isBefore(c, a) | ((c == a) & (d < b));
        a = wins ? c : a;
        b = wins ? d : b;
    }
    static Result finished(First /*a*/, Second b) { return b; }
};

// Calls `visit` with a term of that dtype, and the Plain monoid of a kind that is no index.
template <class Visit>
auto visitPlain(const cl::DType& dtype, ReductionKind kind, const Visit& visit)
{
    return visitLanes(dtype, [&](auto term) {
        using Term = decltype(term);
        // The sign of an int does not change the bits of a sum or a product.
        using Wrapping = std::conditional_t<std::is_same_v<Term, int64_t>, uint64_t, Term>;
        if (kind == ReductionKind::Sum || kind == ReductionKind::Product) {
            return kind == ReductionKind::Sum ? visit(Wrapping(), Plain<Wrapping, ReductionKind::Sum>())
                                              : visit(Wrapping(), Plain<Wrapping, ReductionKind::Product>());
        }
        return kind == ReductionKind::Min ? visit(term, Plain<Term, ReductionKind::Min>())
                                          : visit(term, Plain<Term, ReductionKind::Max>());
    });
}

} // namespace rindow::host
