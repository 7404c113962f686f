// PHP's round(), and rounding to float16. Each step is rounded on its own, so none may be fused or reordered.

// Exact up to 10^22, and up to 10^44 what pow() gives on the host, which rounds 10^23 up.
SECTION("power_of_ten",
double power_of_ten(int power)
{
    int low = power > 22 ? power - 22 : power;
    double exact = (low & 1 ? 1e1 : 1.0) * (low & 2 ? 1e2 : 1.0) * (low & 4 ? 1e4 : 1.0) * (low & 8 ? 1e8 : 1.0) *
                   (low & 16 ? 1e16 : 1.0);
    return power == 23 ? 0x1.52d02c7e14af7p76 : power > 22 ? exact * 1e22 : exact;
})

SECTION("point_moved power_of_ten",
double point_moved(double x, int places)
{
    return places >= 0 ? x * power_of_ten(places) : x / power_of_ten(-places);
})

// Up to PHP 8.3: first to 15 significant digits, if the wanted digit is among the first 14. What underflows as
// it is scaled loses its sign.
SECTION("pre_rounded point_moved",
double pre_rounded(double x, int digits)
{
    double size = fabs(x);
    // 1233 / 4096 is log10(2).
    int magnitude = clamp(((int)(as_ulong(size) >> 52) - 1023) * 1233 >> 12, -24, 38);
    magnitude += size >= point_moved(1.0, magnitude + 1) ? 1 : 0;
    int spare = 14 - magnitude - digits, isTwice = (spare > 0) & (spare < 15);
    double scaled = point_moved(size, isTwice ? digits + spare : digits);
    double signOf = ((scaled == 0.0) & (size != 0.0)) ? size : x;
    scaled = isTwice ? floor(scaled + 0.5) / power_of_ten(spare) : scaled;
    return scaled >= 1e15 ? x : copysign(point_moved(floor(scaled + 0.5), -digits), signOf);
})

// From PHP 8.4 on: up if it reaches the float that is nearest to the half.
SECTION("rounded_double point_moved",
double rounded_double(double x, int digits)
{
    double size = fabs(x), whole = floor(point_moved(size, digits));
    whole += point_moved(whole + 1.0, -digits) == size ? 1.0 : 0.0;
    int isKept = (whole >= 1e16) | ((digits == 0) & (size == floor(size)));
    whole += size >= point_moved(whole + 0.5, -digits) ? 1.0 : 0.0;
    return isKept ? x : copysign(point_moved(whole, -digits), x);
})

// For a device with no float64. What the scaling has lost decides a seeming half.
SECTION("rounded_float",
float rounded_float(float x, int digits)
{
    int power = digits < 0 ? -digits : digits;
    float scale = (power & 1 ? 1e1f : 1.0f) * (power & 2 ? 1e2f : 1.0f) * (power & 4 ? 1e4f : 1.0f) *
                  (power & 8 ? 1e8f : 1.0f) * (power & 16 ? 1e16f : 1.0f);
    float size = fabs(x), scaled = digits < 0 ? size / scale : size * scale, whole = floor(scaled);
    float beyondHalf = digits < 0 ? fma(-(whole + 0.5f), scale, size) : fma(size, scale, -(whole + 0.5f));
    whole += beyondHalf >= 0.0f ? 1.0f : 0.0f;
    return scaled >= 0x1p23f ? x : copysign(digits < 0 ? whole * scale : whole / scale, x);
})

SECTION("rounded_ratio int_ratio double_to_int exact_quotient pre_rounded",
long rounded_ratio(long a, long b, int rounding)
{
    if (rounding == 0 && (b == -1 || a % b == 0))
        return exact_quotient(a, b, 0);
    double ratio = rounding == 4 ? pre_rounded(int_ratio(a, b), 0) : int_ratio(a, b);
    return double_to_int(rounding == 1 ? floor(ratio) : rounding == 2 ? ceil(ratio) : rounding == 3 ? round(ratio) : ratio);
})

// The nearest float16. Adding a power of two that is 2^13 times as large rounds away the bits that it lacks.
SECTION("nearest_half",
float nearest_half(float x)
{
    float size = fabs(x), step = as_float((as_uint(size) & 0x7f800000u) + (13u << 23));
    step = size < 0x1p-14f ? 0.5f : step;
    size = size < 65520.0f ? (size + step) - step : size >= 65520.0f ? INFINITY : size;
    return as_float(as_uint(size) | (as_uint(x) & 0x80000000u));
})

// Through a float32 whose last bit tells whether it is exact, so that nothing is rounded twice.
SECTION("half_of_double nearest_half",
float half_of_double(double x)
{
    float near = (float)x;
    uint cut = as_uint(near) - (fabs((double)near) > fabs(x) ? 1 : 0);
    return nearest_half(as_float(cut | ((double)near != x ? 1 : 0)));
})
