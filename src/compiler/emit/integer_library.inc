// Arithmetic of ints: first that of PHP, and then that of arrays, which wraps. A uint64 is held as a long.

SECTION("add_overflows",
int add_overflows(long a, long b)
{
    long sum = (long)((ulong)a + (ulong)b);
    return ((a ^ sum) & (b ^ sum)) < 0;
})

SECTION("subtract_overflows",
int subtract_overflows(long a, long b)
{
    return ((a ^ b) & (a ^ (long)((ulong)a - (ulong)b))) < 0;
})

// Intel's compiler gets the sign of LONG_MIN * -1 wrong where it knows the -1.
SECTION("multiply_overflows",
int multiply_overflows(long a, long b)
{
    return b == -1 ? a == LONG_MIN : a == -1 ? b == LONG_MIN : mul_hi(a, b) != (long)((ulong)a * (ulong)b) >> 63;
})

SECTION("power_overflows multiply_overflows",
int power_overflows(long base, long exponent)
{
    for (long result = 1; exponent > 0 && (base > 1 || base < -1); exponent--) {
        if (multiply_overflows(result, base))
            return 1;
        result *= base;
    }
    return 0;
})

SECTION("int_power",
long int_power(ulong base, long exponent)
{
    ulong result = 1;
    for (; exponent > 0; exponent >>= 1, base *= base)
        result *= (exponent & 1) ? base : 1;
    return (long)result;
})

SECTION("int_remainder",
long int_remainder(long a, long b)
{
    return a % (b == -1 ? 1 : b);
})

// Mesa 22 miscompiles the test as a signed one.
SECTION("shift_left",
long shift_left(long number, long count)
{
    return (ulong)count > 63 ? 0 : (long)((ulong)number << count);
})

SECTION("shift_right",
long shift_right(long number, long count)
{
    return number >> ((ulong)count > 63 ? 63 : count);
})

// As in PHP, what does not fit is taken modulo 2^64, and NaN and the infinities give 0.
SECTION("float_to_int",
long float_to_int(float x)
{
    if (fabs(x) < 2147483648.0f)
        return (int)x;
    uint shift = (as_uint(x) >> 23 & 0xff) - 150;
    ulong size = shift > 63 ? 0 : (ulong)((as_uint(x) & 0x7fffff) | 0x800000) << shift;
    return (long)(x < 0 ? 0 - size : size);
})

SECTION("double_to_int",
long double_to_int(double x)
{
    if (fabs(x) < 9223372036854775808.0)
        return (long)x;
    ulong shift = (as_ulong(x) >> 52 & 0x7ff) - 1075;
    ulong size = shift > 63 ? 0 : ((as_ulong(x) & 0xfffffffffffffUL) | 0x10000000000000UL) << shift;
    return (long)(x < 0 ? 0 - size : size);
})

// PHP divides as ints where nothing remains.
SECTION("int_ratio",
double int_ratio(long a, long b)
{
    if (b == -1 || a % b != 0)
        return (double)a / (double)b + 0.0;
    long whole = a / b;
    return (double)whole;
})

// The roundings are those of compiler::Rounding.
SECTION("exact_quotient",
long exact_quotient(long a, long b, int rounding)
{
    if (b == -1)
        return (long)(0 - (ulong)a);
    ulong rest = abs(a % b);
    int negative = (a ^ b) < 0;
    int away = rounding >= 3 ? rest >= abs(b) - rest : rest != 0 && rounding == (negative ? 1 : 2);
    return a / b + (away ? (negative ? -1 : 1) : 0);
})

SECTION("wrapping_add",
long wrapping_add(ulong a, ulong b)
{
    return (long)(a + b);
})

SECTION("wrapping_subtract",
long wrapping_subtract(ulong a, ulong b)
{
    return (long)(a - b);
})

SECTION("wrapping_multiply",
long wrapping_multiply(ulong a, ulong b)
{
    return (long)(a * b);
})

SECTION("wrapping_power",
long wrapping_power(ulong base, ulong exponent)
{
    ulong result = 1;
    for (; exponent != 0; exponent >>= 1, base *= base)
        result *= (exponent & 1) ? base : 1;
    return (long)result;
})

// A divisor is 0 only where an earlier kernel has failed, but a CPU would trap even so.
SECTION("wrapping_quotient",
long wrapping_quotient(long a, long b)
{
    return b == -1 || b == 0 ? (long)(0 - (ulong)a) : a / b;
})

SECTION("wrapping_remainder",
long wrapping_remainder(long a, long b)
{
    return b == -1 || b == 0 ? 0 : a % b;
})

SECTION("unsigned_quotient",
long unsigned_quotient(ulong a, ulong b)
{
    return (long)(a / max(b, 1UL));
})

SECTION("unsigned_remainder",
long unsigned_remainder(ulong a, ulong b)
{
    return (long)(a % max(b, 1UL));
})

SECTION("unsigned_shift_right",
long unsigned_shift_right(ulong number, ulong count)
{
    return count > 63 ? 0 : (long)(number >> count);
})

SECTION("unsigned_less",
int unsigned_less(ulong a, ulong b)
{
    return a < b;
})

SECTION("float_of_unsigned",
float float_of_unsigned(ulong number)
{
    return (float)number;
})

SECTION("double_of_unsigned",
double double_of_unsigned(ulong number)
{
    return (double)number;
})
