#include "array/operations/complex_arithmetic.hpp"

#include "array/operations/complex_parts.hpp"
#include "array/operations/host_array.hpp"
#include "cl/core/float_limits.hpp"

#include <cmath>

namespace rindow::array {
namespace formulas {
namespace {

// NumPy multiplies whole powers out up to here.
constexpr double maxWholeExponent = 100;
// From here on tanh() rounds to 1.
constexpr double saturatedTanh = 20;
constexpr double logOfTwo = 0.693147180559945309417;
constexpr double logOfTen = 2.30258509299404568402;

// An array of floats or of bools, whose operators make steps.
struct Real {
    Real number(double value) const
    {
        ScalarBits element{0};
        storeNumber(&element.bits, array.dtype(), Number::of(value), cl::Conversion::Element);
        return {scalarOf(array.queue(), array.dtype(), element)};
    }
    double greatest() const { return cl::limitsOf(array.dtype()).greatest; }
    double leastNormal() const { return cl::limitsOf(array.dtype()).leastNormal; }

    Array array;
};

Real call(Operation operation, const Real& x)
{
    const bool tests = infoOf(operation).rule == DTypeRule::TestOfFloat;
    return {addRealStep(operation, tests ? boolType() : x.array.dtype(), {x.array})};
}

Real call(Operation operation, const Real& x, const Real& y)
{
    const bool compares = infoOf(operation).rule == DTypeRule::Comparison;
    return {addRealStep(operation, compares ? boolType() : x.array.dtype(), {x.array, y.array})};
}

// clang-format off
Real operator-(const Real& x) { return call(Operation::Negate, x); }
Real operator+(const Real& x, const Real& y) { return call(Operation::Add, x, y); }
Real operator-(const Real& x, const Real& y) { return call(Operation::Subtract, x, y); }
Real operator*(const Real& x, const Real& y) { return call(Operation::Multiply, x, y); }
Real operator/(const Real& x, const Real& y) { return call(Operation::Divide, x, y); }
Real operator&(const Real& x, const Real& y) { return call(Operation::And, x, y); }
Real operator|(const Real& x, const Real& y) { return call(Operation::Or, x, y); }
Real operator+(const Real& x, double y) { return x + x.number(y); }
Real operator*(const Real& x, double y) { return x * x.number(y); }
Real operator<(const Real& x, double y) { return call(Operation::Less, x, x.number(y)); }
Real operator>(const Real& x, double y) { return call(Operation::Greater, x, x.number(y)); }
Real operator==(const Real& x, double y) { return call(Operation::Equal, x, x.number(y)); }
Real absolute(const Real& x) { return call(Operation::Abs, x); }
// clang-format on

Real pick(const Real& mask, const Real& then, const Real& otherwise)
{
    return {addRealStep(Operation::Where, then.array.dtype(), {mask.array, then.array, otherwise.array})};
}

struct Complex {
    static Complex of(const Array& source) { return {{componentOf(source, 0)}, {componentOf(source, 1)}}; }
    Array joined() const { return interleaved(re.array, im.array); }
    Real size() const { return call(Operation::Hypot, re, im); }
    Real largerPart() const { return call(Operation::Maximum, absolute(re), absolute(im)); }
    Real isZero() const { return (re == 0) & (im == 0); }
    Complex timesI() const { return {-im, re}; }
    Complex overI() const { return {im, -re}; }

    Real re;
    Real im;
};

Complex operator*(const Complex& z, const Real& x)
{
    return {z.re * x, z.im * x};
}

Complex operator*(const Complex& z, const Complex& w)
{
    return {z.re * w.re - z.im * w.im, z.re * w.im + z.im * w.re};
}

// Smith's method, which squares nothing. Numbers near the greatest are halved, so that their sums stay finite.
Complex operator/(const Complex& dividend, const Complex& divisor)
{
    const Real larger = call(Operation::Maximum, dividend.largerPart(), divisor.largerPart());
    const Real scale = pick(larger > larger.greatest() / 2, larger.number(0.5), larger.number(1));
    const Complex z = dividend * scale;
    const Complex w = divisor * scale;
    const Real isFlat = call(Operation::GreaterEqual, absolute(w.re), absolute(w.im));
    const Real major = pick(isFlat, w.re, w.im);
    const Real minor = pick(isFlat, w.im, w.re);
    const Real ratio = pick(w.isZero(), minor, minor / major);
    const Real norm = pick(w.isZero(), absolute(major), major + minor * ratio);
    const Real first = pick(isFlat, z.re, z.im);
    const Real second = pick(isFlat, z.im, z.re);
    const Real across = second - first * ratio;
    return {(first + second * ratio) / norm, pick(isFlat, across, -across) / norm};
}

// e^x may overflow where its product with a cosine does not, so a large one is applied as two roots.
Complex exponential(const Complex& z)
{
    const Real isLarge = z.re > std::log(z.re.greatest()) - 1;
    const Real first = call(Operation::Exp, pick(isLarge, z.re * 0.5, z.re));
    const Real second = pick(isLarge, first, first.number(1));
    return {first * call(Operation::Cos, z.im) * second,
            pick(z.im == 0, z.im, first * call(Operation::Sin, z.im) * second)};
}

// A power of four that brings the largest and the smallest numbers to where hypot() is finite and has all its digits.
struct Scaling {
    explicit Scaling(const Real& larger)
        : isHuge(larger > larger.greatest() / 4), isTiny(larger < larger.leastNormal() * 4), like(larger)
    {
    }
    Real choose(double huge, double tiny, double usual) const
    {
        return pick(isHuge, like.number(huge), pick(isTiny, like.number(tiny), like.number(usual)));
    }
    Real factor() const { return choose(0x1p-2, 0x1p60, 1); }

    Real isHuge;
    Real isTiny;
    Real like;
};

// Near the unit circle, log(|z|) would lose the digits that |z| - 1 has.
Complex logarithm(const Complex& z)
{
    const Real larger = z.largerPart();
    const Real smaller = call(Operation::Minimum, absolute(z.re), absolute(z.im));
    const Scaling scaling(larger);
    const Real size = (z * scaling.factor()).size();
    const Real nearOne = call(Operation::Log1p, (larger + -1) * (larger + 1) + smaller * smaller) * 0.5;
    const Real elsewhere = call(Operation::Log, size) + scaling.choose(2 * logOfTwo, -60 * logOfTwo, 0);
    return {pick((larger > 0.5) & (larger < 2), nearOne, elsewhere), call(Operation::Atan2, z.im, z.re)};
}

Complex squareRoot(const Complex& z)
{
    const Scaling scaling(z.largerPart());
    const Complex scaled = z * scaling.factor();
    const Real root = call(Operation::Sqrt, (absolute(scaled.re) + scaled.size()) * 0.5);
    const Real major = root * scaling.choose(0x1p1, 0x1p-30, 1);
    const Real minor = pick((major == 0) | (absolute(z.im) == HUGE_VAL), major, absolute(z.im) / (major * 2));
    const Real isLeft = z.re < 0;
    return {pick(isLeft, minor, major), call(Operation::CopySign, pick(isLeft, major, minor), z.im)};
}

Complex hyperbolicSine(const Complex& z)
{
    return {call(Operation::Sinh, z.re) * call(Operation::Cos, z.im),
            pick(z.im == 0, z.im, call(Operation::Cosh, z.re) * call(Operation::Sin, z.im))};
}

Complex hyperbolicCosine(const Complex& z)
{
    return {call(Operation::Cosh, z.re) * call(Operation::Cos, z.im),
            pick(z.im == 0, z.im, call(Operation::Sinh, z.re) * call(Operation::Sin, z.im))};
}

// Kahan's formula, in which nothing cancels.
Complex hyperbolicTangent(const Complex& z)
{
    const Real x = pick(absolute(z.re) > saturatedTanh, call(Operation::Sign, z.re) * saturatedTanh, z.re);
    const Real tangent = call(Operation::Tan, z.im);
    const Real sine = call(Operation::Sinh, x);
    const Real inverse = tangent.number(1) / (tangent * tangent + 1);
    const Real norm = inverse + sine * sine;
    return {call(Operation::Sqrt, sine * sine + 1) * sine / norm, tangent * inverse / norm};
}

Complex wholePower(const Complex& base, int exponent)
{
    if (exponent <= 0) {
        const Real zeros{componentOf(base.re.array, 1)};
        const Complex ones{zeros + 1, zeros};
        return exponent == 0 ? ones : ones / wholePower(base, -exponent);
    }
    if (exponent == 1) {
        return base;
    }
    const Complex half = wholePower(base, exponent / 2);
    return exponent % 2 == 0 ? half * half : half * half * base;
}

Complex power(const Complex& base, const Array& exponent)
{
    if (const auto* bits = std::get_if<ScalarBits>(&exponent.node->step.attribute)) {
        const double number = Number::at(reinterpret_cast<const char*>(&bits->bits), exponent.dtype()).real;
        if (std::fabs(number) < maxWholeExponent && number == std::trunc(number)) {
            return wholePower(base, static_cast<int>(number));
        }
        if (number == 0.5) {
            return squareRoot(base);
        }
    }
    const Complex w = Complex::of(exponent);
    const Complex usual = exponential(exponent.isComplex ? logarithm(base) * w : logarithm(base) * w.re);
    const Real ofZero = pick(w.re > 0, w.re.number(0), w.re.number(NAN));
    return {pick(w.isZero(), w.re.number(1), pick(base.isZero(), ofZero, usual.re)),
            pick(w.isZero(), w.re.number(0), pick(base.isZero(), ofZero, usual.im))};
}

// A real operand has no imaginary part, whose 0 would turn an infinity into NaN.
std::optional<Complex> ofTwo(Operation operation, const Array& left, const Array& right)
{
    const Complex z = Complex::of(left);
    const Complex w = Complex::of(right);
    if (operation == Operation::Add || operation == Operation::Subtract) {
        return Complex{call(operation, z.re, w.re), call(operation, z.im, w.im)};
    }
    if (operation == Operation::Multiply) {
        return !right.isComplex ? z * w.re : (!left.isComplex ? w * z.re : z * w);
    }
    if (operation == Operation::Divide) {
        return right.isComplex ? z / w : Complex{z.re / w.re, z.im / w.re};
    }
    return operation == Operation::Power ? std::optional(power(z, right)) : std::nullopt;
}

std::optional<Complex> ofOne(Operation operation, const Complex& z)
{
    constexpr std::pair<Operation, Complex (*)(const Complex&)> functions[] = {
        {Operation::Negate,
         [](const Complex& w) -> Complex {
             return {-w.re, -w.im};
         }},
        {Operation::Sign,
         [](const Complex& w) -> Complex {
             const Complex scaled = w * Scaling(w.largerPart()).factor();
             const Real size = pick(w.isZero(), w.re.number(1), scaled.size());
             return {scaled.re / size, scaled.im / size};
         }},
        {Operation::Sqrt, squareRoot},
        {Operation::Exp, exponential},
        {Operation::Log, logarithm},
        {Operation::Log2, [](const Complex& w) { return logarithm(w) * w.re.number(1 / logOfTwo); }},
        {Operation::Log10, [](const Complex& w) { return logarithm(w) * w.re.number(1 / logOfTen); }},
        {Operation::Sinh, hyperbolicSine},
        {Operation::Cosh, hyperbolicCosine},
        {Operation::Tanh, hyperbolicTangent},
        {Operation::Sin, [](const Complex& w) { return hyperbolicSine(w.timesI()).overI(); }},
        {Operation::Cos, [](const Complex& w) { return hyperbolicCosine(w.timesI()); }},
        {Operation::Tan, [](const Complex& w) { return hyperbolicTangent(w.timesI()).overI(); }}};
    for (const auto& [known, function] : functions) {
        if (known == operation) {
            return function(z);
        }
    }
    return std::nullopt;
}

std::optional<Real> realResult(Operation operation, const Complex& z, const Complex& w)
{
    if (operation == Operation::Abs) {
        return z.size();
    }
    const Operation joining =
        operation == Operation::Equal || operation == Operation::IsFinite ? Operation::And : Operation::Or;
    if (operation == Operation::Equal || operation == Operation::NotEqual) {
        return call(joining, call(operation, z.re, w.re), call(operation, z.im, w.im));
    }
    if (operation == Operation::IsNan || operation == Operation::IsFinite || operation == Operation::IsInfinite) {
        return call(joining, call(operation, z.re), call(operation, z.im));
    }
    return std::nullopt;
}

} // namespace
} // namespace formulas

std::optional<Array> complexArithmetic(Operation operation, const Array& left, const Array& right)
{
    using formulas::Complex;
    if (const auto real = formulas::realResult(operation, Complex::of(left), Complex::of(right))) {
        return real->array;
    }
    const std::optional<Complex> result = infoOf(operation).arity == 1 ? formulas::ofOne(operation, Complex::of(left))
                                                                       : formulas::ofTwo(operation, left, right);
    return result ? std::optional(result->joined()) : std::nullopt;
}

} // namespace rindow::array
