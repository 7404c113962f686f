#pragma once

#include <algorithm>
#include <cstdint>

namespace rindow::compiler {

// The ints from `low` to `high`. The default one is empty.
struct Interval {
    static constexpr Interval all() { return {INT64_MIN, INT64_MAX}; }
    static constexpr Interval of(int64_t number) { return {number, number}; }
    static constexpr Interval from(int64_t low) { return {low, INT64_MAX}; }
    static constexpr Interval upTo(int64_t high) { return {INT64_MIN, high}; }

    bool isEmpty() const { return low > high; }
    bool isSingle() const { return low == high; }
    bool holds(int64_t number) const { return low <= number && number <= high; }
    bool holds(Interval other) const { return other.isEmpty() || (low <= other.low && other.high <= high); }
    bool operator==(Interval other) const { return holds(other) && other.holds(*this); }
    bool operator!=(Interval other) const { return !(*this == other); }
    Interval operator&(Interval other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
    // The smallest interval that contains both.
    Interval operator|(Interval other) const
    {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : *this;
        }
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    Interval without(int64_t number) const;

    int64_t low = INT64_MAX;
    int64_t high = INT64_MIN;
};

constexpr Interval int32Values{INT32_MIN, INT32_MAX};

// Interval arithmetic on non-empty operands. A result holds only the values that fit 64 bits.
class IntervalMath {
public:
    Interval add(Interval left, Interval right);
    Interval subtract(Interval left, Interval right);
    Interval multiply(Interval left, Interval right);
    Interval square(Interval base);
    Interval power(Interval base, Interval exponent);
    Interval abs(Interval operand);
    Interval divide(Interval dividend, Interval divisor);
    static Interval remainder(Interval dividend, Interval divisor);
    static Interval shiftLeft(Interval operand, Interval count);
    static Interval shiftRight(Interval operand, Interval count);
    static Interval bitAnd(Interval left, Interval right);
    // Bounds that hold for both `|` and `^`.
    static Interval mixBits(Interval left, Interval right);

    // Whether any result so far did not fit.
    bool overflows = false;

private:
    int64_t add(int64_t left, int64_t right);
    int64_t subtract(int64_t left, int64_t right);
    int64_t multiply(int64_t left, int64_t right);
    int64_t limit(bool isNegative);
};

} // namespace rindow::compiler
