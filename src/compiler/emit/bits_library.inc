// The bits of floats, as unsigned ints of their size. A float16 lies in a float.

SECTION("bits_of_double",
long bits_of_double(double x)
{
    return as_long(x);
})

SECTION("double_of_bits",
double double_of_bits(long bits)
{
    return as_double((ulong)bits);
})

SECTION("bits_of_float",
long bits_of_float(float x)
{
    return as_uint(x);
})

SECTION("float_of_bits",
float float_of_bits(long bits)
{
    return as_float((uint)bits);
})

// A subnormal float16 is a multiple of 2^-24, which is the last place of 0.5 as a float.
SECTION("bits_of_half",
long bits_of_half(float x)
{
    uint size = as_uint(x) & 0x7fffffffu;
    uint normal = (size >> 13) - (size >= 0x7f800000u ? 224u << 10 : 112u << 10);
    return (size < 0x38800000u ? as_uint(as_float(size) + 0.5f) & 0x3ffu : normal) | (as_uint(x) >> 16 & 0x8000u);
})

SECTION("half_of_bits",
float half_of_bits(long bits)
{
    uint size = (uint)bits & 0x7fffu;
    uint normal = (size << 13) + (size >= 0x7c00u ? 224u << 23 : 112u << 23);
    return as_float((size < 0x400u ? as_uint(as_float(size | 0x3f000000u) - 0.5f) : normal) | ((uint)bits & 0x8000u) << 16);
})
