// Random numbers, each from a seed and a counter. Users store seeds, so none may ever change.

// Philox4x32-10, with its four words as two halves.
// Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011.
SECTION("philox product_high",
ulong2 philox(long seed, long counter)
{
    uint key0 = (uint)seed, key1 = (uint)((ulong)seed >> 32);
    uint a = (uint)counter, b = (uint)((ulong)counter >> 32), c = 0, d = 0;
    UNROLLED_ROUNDS
    for (int turn = 0; turn < 10; turn++, key0 += 0x9E3779B9u, key1 += 0xBB67AE85u) {
        uint lowA = 0, lowC = 0;
        uint highA = product_high(a, 0xD2511F53u, &lowA), highC = product_high(c, 0xCD9E8D57u, &lowC);
        a = highC ^ b ^ key0;
        b = lowC;
        c = highA ^ d ^ key1;
        d = lowA;
    }
    ulong2 words;
    words.x = (ulong)a << 32 | b;
    words.y = (ulong)c << 32 | d;
    return words;
})

SECTION("uniform_float philox",
float uniform_float(long seed, long counter)
{
    return (float)(uint)(philox(seed, counter).x >> 40) * 0x1p-24f;
})

SECTION("uniform_double philox",
double uniform_double(long seed, long counter)
{
    return (double)(long)(philox(seed, counter).x >> 11) * 0x1p-53;
})

SECTION("uniform_half philox",
float uniform_half(long seed, long position)
{
    return (float)(uint)(philox(seed, position).x >> 53) * 0x1p-11f;
})

// Neither u nor 1 - u may be rounded where it is near 1.
SECTION("normal_float philox",
float normal_float(long seed, long counter)
{
    ulong2 words = philox(seed, counter);
    long u = (long)(words.x >> 11);
    float logarithm = u < (long)1 << 52 ? log1p((float)-u * 0x1p-53f) : log((float)(((long)1 << 53) - u) * 0x1p-53f);
    return sqrt(-2.0f * logarithm) * cospi((float)(uint)(words.y >> 32) * 0x1p-31f);
})

SECTION("normal_double philox",
double normal_double(long seed, long counter)
{
    ulong2 words = philox(seed, counter);
    double u = (double)(long)(words.x >> 11) * 0x1p-53, v = (double)(long)(words.y >> 11) * 0x1p-53;
    return sqrt(-2.0 * log(1.0 - u)) * cos(2.0 * M_PI * v);
})

// Box and Muller's method on two words for each pair of positions. A compiler shares the work of neighbours.
SECTION("normal_of_four philox multiply_add",
float normal_of_four(long seed, long position)
{
    ulong2 words = philox(seed, position >> 2);
    ulong pair = (position & 2) ? words.y : words.x;
    // u = (word + 1/2) / 2^32 = m * 2^power, with m within a factor of sqrt(2) from 1. Near 1, m - 1 needs all its bits.
    uint word = (uint)(pair >> 32), turn = (uint)pair;
    int bits = as_int(((float)word + 0.5f) * 0x1p-32f), power = (bits - 0x3f3504f3) >> 23;
    float nearOne = ((float)~word + 0.5f) * -0x1p-32f, elsewhere = as_float(bits - power * (1 << 23)) - 1.0f;
    float above = power == 0 ? nearOne : elsewhere;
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
})

SECTION("random_int philox",
long random_int(long seed, long counter, long least, long most)
{
    ulong2 words = philox(seed, counter);
    ulong span = (ulong)most - (ulong)least + 1;
    ulong middle = words.x * span;
    ulong above = mul_hi(words.x, span) + (middle + mul_hi(words.y, span) < middle ? 1 : 0);
    return (long)((ulong)least + (span == 0 ? words.x : above));
})
