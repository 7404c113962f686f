// These stand in for the functions of a CPU's driver or the C library, which may take one number at a time. They have no
// branch and no table, so a loop around them is vectorised, and they keep to OpenCL's bounds on errors.

// This gives q and sets power, such that e^x = (1 + q) * 2^power.
SECTION("split_exp_float",
float split_exp_float(float x, int* power)
{
    float rounded = x * M_LOG2E_F + 0x1.8p23f, n = rounded - 0x1.8p23f;
    float r = (x - n * 0x1.62e4p-1f) - n * 0x1.7f7d1cp-20f;
    *power = (int)(as_uint(rounded) - as_uint(0x1.8p23f));
    return r + r * r * (0.5f + r * (1.0f / 6 + r * (1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720 + r * (1.0f / 5040))))));
})

SECTION("split_exp_double",
double split_exp_double(double x, long* power)
{
    double rounded = x * M_LOG2E + 0x1.8p52, n = rounded - 0x1.8p52;
    double r = (x - n * 0x1.62e42feep-1) - n * 0x1.a39ef35793c76p-33, square = r * r;
    double even = 1.0 / 40320 + square * (1.0 / 3628800 + square * (1.0 / 479001600));
    double odd = 1.0 / 362880 + square * (1.0 / 39916800 + square * (1.0 / 6227020800));
    even = 0.5 + square * (1.0 / 24 + square * (1.0 / 720 + square * even));
    odd = 1.0 / 6 + square * (1.0 / 120 + square * (1.0 / 5040 + square * odd));
    *power = (long)(as_ulong(rounded) - as_ulong(0x1.8p52));
    return r + square * (even + r * odd);
})

// The power comes in two factors, since it may lie beyond the exponents of normal floats.
SECTION("vector_exp_float split_exp_float",
float vector_exp_float(float x)
{
    int power;
    float near = 1.0f + split_exp_float(x < -104.0f ? -104.0f : x > 89.0f ? 89.0f : x, &power);
    return near * as_float((uint)((power >> 1) + 127) << 23) * as_float((uint)(power - (power >> 1) + 127) << 23);
})

SECTION("vector_exp_double split_exp_double",
double vector_exp_double(double x)
{
    long power;
    double near = 1.0 + split_exp_double(x < -746.0 ? -746.0 : x > 710.0 ? 710.0 : x, &power);
    ulong exponents = (ulong)power + 2046;
    return near * as_double(exponents / 2 << 52) * as_double((exponents - exponents / 2) << 52);
})

// It is g / (g + 2), for g = e^2x - 1.
// A power of two keeps the squares in range. An infinity wins even over NaN.
SECTION("vector_hypot_float",
float vector_hypot_float(float a, float b)
{
    float larger = fabs(a) > fabs(b) ? fabs(a) : fabs(b);
    float scale = larger > 0x1p60f ? 0x1p-70f : (larger < 0x1p-50f ? 0x1p100f : 1.0f);
    float back = larger > 0x1p60f ? 0x1p70f : (larger < 0x1p-50f ? 0x1p-100f : 1.0f);
    float x = a * scale, y = b * scale, size = sqrt(x * x + y * y) * back;
    return fabs(a) > FLT_MAX ? fabs(a) : (fabs(b) > FLT_MAX ? fabs(b) : size);
})

SECTION("vector_hypot_double",
double vector_hypot_double(double a, double b)
{
    double larger = fabs(a) > fabs(b) ? fabs(a) : fabs(b);
    double scale = larger > 0x1p500 ? 0x1p-600 : (larger < 0x1p-450 ? 0x1p700 : 1.0);
    double back = larger > 0x1p500 ? 0x1p600 : (larger < 0x1p-450 ? 0x1p-700 : 1.0);
    double x = a * scale, y = b * scale, size = sqrt(x * x + y * y) * back;
    return fabs(a) > DBL_MAX ? fabs(a) : (fabs(b) > DBL_MAX ? fabs(b) : size);
})

SECTION("vector_tanh_float split_exp_float",
float vector_tanh_float(float x)
{
    int power;
    float size = as_float(as_uint(x) & 0x7fffffffu), q = split_exp_float(size > 10.0f ? 20.0f : size + size, &power);
    float scale = as_float(((uint)power + 127) << 23), g = scale * q + (scale - 1.0f);
    return as_float(as_uint(g / (g + 2.0f)) | (as_uint(x) & 0x80000000u));
})

SECTION("vector_tanh_double split_exp_double",
double vector_tanh_double(double x)
{
    long power;
    double size = as_double(as_long(x) & LONG_MAX), q = split_exp_double(size > 20.0 ? 40.0 : size + size, &power);
    double scale = as_double(((ulong)power + 1023) << 52), g = scale * q + (scale - 1.0);
    return as_double(as_long(g / (g + 2.0)) | (as_long(x) & LONG_MIN));
})

// x = (1 + f) * 2^power, and log(1 + f) = 2 atanh(s), for s = f / (2 + f).
SECTION("vector_log_float",
float vector_log_float(float x)
{
    int isTiny = x < FLT_MIN;
    uint bits = as_uint(isTiny ? x * 0x1p24f : x);
    int shift = (int)(bits - 0x3f3504f3u) >> 23;
    float power = (float)(shift - (isTiny ? 24 : 0)), f = as_float(bits - ((uint)shift << 23)) - 1.0f;
    float s = f / (2.0f + f), z = s * s, rest = z * (2.0f / 3 + z * (2.0f / 5 + z * (2.0f / 7 + z * (2.0f / 9))));
    float usual = power * 0x1.62e4p-1f + (f - (s * (f - rest) - power * 0x1.7f7d1cp-20f));
    return ((x > 0.0f) & (x < INFINITY)) ? usual : x == 0.0f ? -INFINITY : x > 0.0f ? x : NAN;
})

SECTION("vector_log_double",
double vector_log_double(double x)
{
    int isTiny = x < DBL_MIN;
    ulong bits = as_ulong(isTiny ? x * 0x1p54 : x);
    int shift = (int)(uint)((bits - 0x3fe6a09e667f3bcdUL) >> 32) >> 20;
    double power = (double)(shift - (isTiny ? 54 : 0)), f = as_double(bits - ((ulong)(long)shift << 52)) - 1.0;
    double s = f / (2.0 + f), z = s * s, w = z * z;
    double odd = 2.0 / 3 + w * (2.0 / 7 + w * (2.0 / 11 + w * (2.0 / 15 + w * (2.0 / 19))));
    double even = 2.0 / 5 + w * (2.0 / 9 + w * (2.0 / 13 + w * (2.0 / 17 + w * (2.0 / 21))));
    double usual = power * 0x1.62e42feep-1 + (f - (s * (f - (z * odd + w * even)) - power * 0x1.a39ef35793c76p-33));
    return ((x > 0.0) & (x < INFINITY)) ? usual : x == 0.0 ? -(double)INFINITY : x > 0.0 ? x : (double)NAN;
})
