R"CL(
// The steps of array expressions that closures do not have, in the form of library.cl. A uint64 is held as a long.

//== wrapping_add
long wrapping_add(ulong a, ulong b)
{
    return (long)(a + b);
}

//== wrapping_subtract
long wrapping_subtract(ulong a, ulong b)
{
    return (long)(a - b);
}

//== wrapping_multiply
long wrapping_multiply(ulong a, ulong b)
{
    return (long)(a * b);
}

//== wrapping_power
long wrapping_power(ulong base, ulong exponent)
{
    ulong result = 1;
    for (; exponent != 0; exponent >>= 1, base *= base)
        result *= (exponent & 1) ? base : 1;
    return (long)result;
}

//== wrapping_quotient
// A divisor is 0 only where an earlier kernel has failed, but a CPU would trap even so.
long wrapping_quotient(long a, long b)
{
    return b == -1 || b == 0 ? (long)(0 - (ulong)a) : a / b;
}

//== wrapping_remainder
long wrapping_remainder(long a, long b)
{
    return b == -1 || b == 0 ? 0 : a % b;
}

//== unsigned_quotient
long unsigned_quotient(ulong a, ulong b)
{
    return (long)(a / max(b, 1UL));
}

//== unsigned_remainder
long unsigned_remainder(ulong a, ulong b)
{
    return (long)(a % max(b, 1UL));
}

//== unsigned_shift_right
long unsigned_shift_right(ulong number, ulong count)
{
    return count > 63 ? 0 : (long)(number >> count);
}

//== unsigned_less
int unsigned_less(ulong a, ulong b)
{
    return a < b;
}

//== float_of_unsigned
float float_of_unsigned(ulong number)
{
    return (float)number;
}

//== double_of_unsigned
double double_of_unsigned(ulong number)
{
    return (double)number;
}

//== half_of_float
// The nearest float16. Adding a power of two that is 2^13 times as large rounds away the bits that it lacks.
float half_of_float(float x)
{
    float size = fabs(x), step = as_float((as_uint(size) & 0x7f800000u) + (13u << 23));
    step = size < 0x1p-14f ? 0.5f : step;
    size = size < 65520.0f ? (size + step) - step : size >= 65520.0f ? INFINITY : size;
    return as_float(as_uint(size) | (as_uint(x) & 0x80000000u));
}

//== half_of_double half_of_float
// Through a float32 whose last bit tells whether it is exact, so that nothing is rounded twice.
float half_of_double(double x)
{
    float near = (float)x;
    uint cut = as_uint(near) - (fabs((double)near) > fabs(x) ? 1 : 0);
    return half_of_float(as_float(cut | ((double)near != x ? 1 : 0)));
}

//== uniform_half philox
float uniform_half(long seed, long position)
{
    return (float)(uint)(philox(seed, position).x >> 53) * 0x1p-11f;
}

//== normal_of_four philox multiply_add
// Box and Muller's method on two words for each pair of positions. A compiler shares the work of neighbours.
float normal_of_four(long seed, long position)
{
    ulong2 words = philox(seed, position >> 2);
    ulong pair = (position & 2) ? words.y : words.x;
    // u = (word + 1/2) / 2^32 = m * 2^power, with m within a factor of sqrt(2) from 1. Near 1, m - 1 needs all its bits.
    uint word = (uint)(pair >> 32), turn = (uint)pair;
    int bits = as_int(((float)word + 0.5f) * 0x1p-32f), power = (bits - 0x3f3504f3) >> 23;
    float above = power == 0 ? ((float)~word + 0.5f) * -0x1p-32f : as_float(bits - power * (1 << 23)) - 1.0f;
    float series = multiply_add(multiply_add(above, 9.00420212e-2f, -1.42577950e-1f), above, 1.48064596e-1f);
    series = multiply_add(multiply_add(series, above, -1.65750481e-1f), above, 1.99731059e-1f);
    series = multiply_add(multiply_add(series, above, -2.50016096e-1f), above, 3.33336598e-1f);
    float logarithm = multiply_add(multiply_add(series, above, -4.99999948e-1f) * above, above, above);
    float radius = native_sqrt(-2.0f * multiply_add((float)power, M_LN2_F, logarithm));
    // The angle is 2 pi turn / 2^32: the nearest quarter of a circle, and the rest.
    uint quarter = (turn + 0x20000000u) >> 30;
    float rest = (float)(int)(turn << 2) * (M_PI_F * 0x1p-33f), square = rest * rest;
    float sine = multiply_add(multiply_add(square, -1.95879495e-4f, 8.33274863e-3f), square, -1.66666647e-1f);
    float cosine = multiply_add(multiply_add(square, 2.45475780e-5f, -1.38883002e-3f), square, 4.16666646e-2f);
    sine = multiply_add(sine * square, rest, rest);
    cosine = multiply_add(multiply_add(cosine, square, -0.5f), square, 1.0f);
    quarter -= (uint)position & 1;
    return radius * as_float(as_uint((quarter & 1) ? sine : cosine) ^ ((quarter + 1) & 2) << 30);
}
)CL"
