#include "compiler/passes/interval.hpp"

namespace rindow::compiler {
namespace {

uint64_t magnitudeOf(int64_t number)
{
    return number < 0 ? 0 - static_cast<uint64_t>(number) : static_cast<uint64_t>(number);
}

template <class Operation>
Interval overCorners(Interval left, Interval right, const Operation& operation)
{
    const auto [low, high] = std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                                          operation(left.high, right.low), operation(left.high, right.high)});
    return {low, high};
}

// Returns the least 2^k - 1 that is at least `number`.
int64_t withLowerBits(int64_t number)
{
    for (unsigned shift = 1; shift < 64; shift *= 2) {
        number |= number >> shift;
    }
    return number;
}

} // namespace

Interval Interval::without(int64_t number) const
{
    if (isEmpty() || (low == number && high == number)) {
        return {};
    }
    return {low == number ? low + 1 : low, high == number ? high - 1 : high};
}

int64_t IntervalMath::limit(bool isNegative)
{
    overflows = true;
    return isNegative ? INT64_MIN : INT64_MAX;
}

int64_t IntervalMath::add(int64_t left, int64_t right)
{
    const bool fits = right < 0 ? left >= INT64_MIN - right : left <= INT64_MAX - right;
    return fits ? left + right : limit(right < 0);
}

int64_t IntervalMath::subtract(int64_t left, int64_t right)
{
    const bool fits = right < 0 ? left <= INT64_MAX + right : left >= INT64_MIN + right;
    return fits ? left - right : limit(right > 0);
}

int64_t IntervalMath::multiply(int64_t left, int64_t right)
{
    const bool isNegative = (left < 0) != (right < 0);
    const uint64_t most = magnitudeOf(isNegative ? INT64_MIN : INT64_MAX);
    const bool fits = (magnitudeOf(left) | magnitudeOf(right)) >> 31U == 0 || right == 0 ||
                      magnitudeOf(left) <= most / magnitudeOf(right);
    return fits ? left * right : limit(isNegative);
}

Interval IntervalMath::add(Interval left, Interval right)
{
    return {add(left.low, right.low), add(left.high, right.high)};
}

Interval IntervalMath::subtract(Interval left, Interval right)
{
    return {subtract(left.low, right.high), subtract(left.high, right.low)};
}

Interval IntervalMath::multiply(Interval left, Interval right)
{
    return overCorners(left, right, [this](int64_t one, int64_t other) { return multiply(one, other); });
}

Interval IntervalMath::abs(Interval operand)
{
    const Interval negative = operand & Interval::upTo(-1);
    return (operand & Interval::from(0)) | (negative.isEmpty() ? negative : subtract(Interval::of(0), negative));
}

Interval IntervalMath::square(Interval base)
{
    const Interval size = abs(base);
    return multiply(size, size);
}

Interval IntervalMath::power(Interval base, Interval exponent)
{
    const int64_t size = abs(base).high;
    int64_t most = 1;
    // 64 factors of 2 or more are sure to overflow.
    for (int64_t done = 0; done < std::min<int64_t>(exponent.high, 64); ++done) {
        most = multiply(most, std::max<int64_t>(size, 1));
    }
    if (base.low >= 0) {
        return {base.low > 0 ? 1 : 0, most};
    }
    return {most == INT64_MAX ? INT64_MIN : -most, most};
}

Interval IntervalMath::divide(Interval dividend, Interval divisor)
{
    Interval result;
    for (const Interval side : {divisor & Interval::upTo(-1), divisor & Interval::from(1)}) {
        if (!side.isEmpty()) {
            result = result | overCorners(dividend, side, [this](int64_t above, int64_t below) {
                         return above == INT64_MIN && below == -1 ? limit(false) : above / below;
                     });
        }
    }
    return result;
}

Interval IntervalMath::remainder(Interval dividend, Interval divisor)
{
    const uint64_t largest = std::max({magnitudeOf(divisor.low), magnitudeOf(divisor.high), uint64_t{1}});
    const auto most = static_cast<int64_t>(largest - 1);
    return (dividend | Interval::of(0)) & Interval{-most, most};
}

Interval IntervalMath::shiftLeft(Interval operand, Interval count)
{
    if (!Interval{0, 62}.holds(count)) {
        return Interval::all();
    }
    IntervalMath math;
    const Interval result = math.multiply(operand, {int64_t{1} << count.low, int64_t{1} << count.high});
    return math.overflows ? Interval::all() : result;
}

Interval IntervalMath::shiftRight(Interval operand, Interval count)
{
    return overCorners(operand, count,
                       [](int64_t number, int64_t bits) { return number >> std::clamp<int64_t>(bits, 0, 63); });
}

Interval IntervalMath::bitAnd(Interval left, Interval right)
{
    if (left.low < 0 && right.low < 0) {
        return mixBits(left, right);
    }
    return {0, std::min(left.low >= 0 ? left.high : INT64_MAX, right.low >= 0 ? right.high : INT64_MAX)};
}

Interval IntervalMath::mixBits(Interval left, Interval right)
{
    const Interval both = left | right;
    const int64_t most = withLowerBits(std::max({both.high, ~both.low, int64_t{0}}));
    return {both.low >= 0 ? 0 : ~most, most};
}

} // namespace rindow::compiler
