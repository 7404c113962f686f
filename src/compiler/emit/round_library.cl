R"CL(
// PHP's round(), in the form of library.cl. Each step is rounded as PHP's is, so none may be fused or reordered.

//== power_of_ten
// Exact up to 10^22, and up to 10^44 what pow() gives on the host, which rounds 10^23 up.
double power_of_ten(int power)
{
    int low = power > 22 ? power - 22 : power;
    double exact = (low & 1 ? 1e1 : 1.0) * (low & 2 ? 1e2 : 1.0) * (low & 4 ? 1e4 : 1.0) * (low & 8 ? 1e8 : 1.0) *
                   (low & 16 ? 1e16 : 1.0);
    return power == 23 ? 0x1.52d02c7e14af7p76 : power > 22 ? exact * 1e22 : exact;
}

//== point_moved power_of_ten
double point_moved(double x, int places)
{
    return places >= 0 ? x * power_of_ten(places) : x / power_of_ten(-places);
}

//== pre_rounded point_moved
// Up to PHP 8.3: first to 15 significant digits, if the wanted digit is among the first 14.
double pre_rounded(double x, int digits)
{
    double size = fabs(x);
    // 1233 / 4096 is log10(2).
    int magnitude = clamp(((int)(as_ulong(size) >> 52) - 1023) * 1233 >> 12, -24, 38);
    magnitude += size >= point_moved(1.0, magnitude + 1) ? 1 : 0;
    int spare = 14 - magnitude - digits, isTwice = (spare > 0) & (spare < 15);
    double scaled = point_moved(size, isTwice ? digits + spare : digits);
    scaled = isTwice ? floor(scaled + 0.5) / power_of_ten(spare) : scaled;
    return scaled >= 1e15 ? x : copysign(point_moved(floor(scaled + 0.5), -digits), x);
}

//== rounded_double point_moved
// From PHP 8.4 on: up if it reaches the float that is nearest to the half.
double rounded_double(double x, int digits)
{
    double size = fabs(x), whole = floor(point_moved(size, digits));
    whole += point_moved(whole + 1.0, -digits) == size ? 1.0 : 0.0;
    int isKept = (whole >= 1e16) | ((digits == 0) & (size == floor(size)));
    whole += size >= point_moved(whole + 0.5, -digits) ? 1.0 : 0.0;
    return isKept ? x : copysign(point_moved(whole, -digits), x);
}

//== rounded_float
// For a device with no float64. What the scaling has lost decides a seeming half.
float rounded_float(float x, int digits)
{
    int power = digits < 0 ? -digits : digits;
    float scale = (power & 1 ? 1e1f : 1.0f) * (power & 2 ? 1e2f : 1.0f) * (power & 4 ? 1e4f : 1.0f) *
                  (power & 8 ? 1e8f : 1.0f) * (power & 16 ? 1e16f : 1.0f);
    float size = fabs(x), scaled = digits < 0 ? size / scale : size * scale, whole = floor(scaled);
    float beyondHalf = digits < 0 ? fma(-(whole + 0.5f), scale, size) : fma(size, scale, -(whole + 0.5f));
    whole += beyondHalf >= 0.0f ? 1.0f : 0.0f;
    return scaled >= 0x1p23f ? x : copysign(digits < 0 ? whole * scale : whole / scale, x);
}
)CL"
