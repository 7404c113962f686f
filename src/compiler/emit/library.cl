R"CL(
// The functions that generated kernels call. library.cpp includes this file as a string, and gives each kernel the
// sections that it needs, with $A, $B... replaced. A section's heading is its function's name, then those that it uses.

//== report
// The first item to fail fills in the record, which the host reads as a cl::FaultRecord.
void report(global long* record, uint ticket, uint failure, long first, long second, long x, long y, long z)
{
    if (atomic_cmpxchg((volatile global uint*)record, 0, failure) == 0) {
        ((global uint*)record)[1] = ticket;
        record[1] = first;
        record[2] = second;
        record[3] = x;
        record[4] = y;
        record[5] = z;
    }
}

//== zero_from_hidden_arguments
// Mesa passes the address of constant memory and the global offset as hidden arguments. Once a kernel has read them at
// its top, it does not read them again under a condition. Its own functions have tables too.
uint zero_from_hidden_arguments(void)
{
    return "\0\1\2\3"[get_global_id(0) == (size_t)-1 ? get_num_groups(0) & 3 : 0];
}

//== loops_still_run
// Once llvmpipe has used up its rounds, each loop ends after the first. No compiler can know how many this one has.
int loops_still_run(void)
{
    uint rounds = 0;
    for (uint left = (uint)get_num_groups(0) | 7; (left & 7) != 0; left &= left - 1)
        rounds++;
    return rounds == 3;
}

//== add_overflows
int add_overflows(long a, long b)
{
    long sum = (long)((ulong)a + (ulong)b);
    return ((a ^ sum) & (b ^ sum)) < 0;
}

//== subtract_overflows
int subtract_overflows(long a, long b)
{
    return ((a ^ b) & (a ^ (long)((ulong)a - (ulong)b))) < 0;
}

//== multiply_overflows
// Intel's compiler gets the sign of LONG_MIN * -1 wrong where it knows the -1.
int multiply_overflows(long a, long b)
{
    return b == -1 ? a == LONG_MIN : a == -1 ? b == LONG_MIN : mul_hi(a, b) != (long)((ulong)a * (ulong)b) >> 63;
}

//== power_overflows multiply_overflows
int power_overflows(long base, long exponent)
{
    for (long result = 1; exponent > 0 && (base > 1 || base < -1); exponent--) {
        if (multiply_overflows(result, base))
            return 1;
        result *= base;
    }
    return 0;
}

//== int_power
long int_power(ulong base, long exponent)
{
    ulong result = 1;
    for (; exponent > 0; exponent >>= 1, base *= base)
        result *= (exponent & 1) ? base : 1;
    return (long)result;
}

//== int_remainder
long int_remainder(long a, long b)
{
    return a % (b == -1 ? 1 : b);
}

//== shift_left
// Mesa 22 miscompiles the test as a signed one.
long shift_left(long number, long count)
{
    return (ulong)count > 63 ? 0 : (long)((ulong)number << count);
}

//== shift_right
long shift_right(long number, long count)
{
    return number >> ((ulong)count > 63 ? 63 : count);
}

//== float_to_int
// As in PHP, what does not fit is taken modulo 2^64, and NaN and the infinities give 0.
long float_to_int(float x)
{
    if (fabs(x) < 2147483648.0f)
        return (int)x;
    uint shift = (as_uint(x) >> 23 & 0xff) - 150;
    ulong size = shift > 63 ? 0 : (ulong)((as_uint(x) & 0x7fffff) | 0x800000) << shift;
    return (long)(x < 0 ? 0 - size : size);
}

//== double_to_int
long double_to_int(double x)
{
    if (fabs(x) < 9223372036854775808.0)
        return (long)x;
    ulong shift = (as_ulong(x) >> 52 & 0x7ff) - 1075;
    ulong size = shift > 63 ? 0 : ((as_ulong(x) & 0xfffffffffffffUL) | 0x10000000000000UL) << shift;
    return (long)(x < 0 ? 0 - size : size);
}

//== int_ratio
// PHP divides as ints where nothing remains.
double int_ratio(long a, long b)
{
    return b == -1 || a % b != 0 ? (double)a / (double)b + 0.0 : (double)(a / b);
}

//== exact_quotient
// The roundings are those of compiler::Rounding.
long exact_quotient(long a, long b, int rounding)
{
    if (b == -1)
        return (long)(0 - (ulong)a);
    ulong rest = abs(a % b);
    int negative = (a ^ b) < 0;
    int away = rounding >= 3 ? rest >= abs(b) - rest : rest != 0 && rounding == (negative ? 1 : 2);
    return a / b + (away ? (negative ? -1 : 1) : 0);
}

//== rounded_ratio int_ratio double_to_int exact_quotient pre_rounded
long rounded_ratio(long a, long b, int rounding)
{
    if (rounding == 0 && (b == -1 || a % b == 0))
        return exact_quotient(a, b, 0);
    double ratio = rounding == 4 ? pre_rounded(int_ratio(a, b), 0) : int_ratio(a, b);
    return double_to_int(rounding == 1 ? floor(ratio) : rounding == 2 ? ceil(ratio) : rounding == 3 ? round(ratio) : ratio);
}

//== atomic_$A_$B_$C
// For floats: $A in $B memory. $C names the change, $D is the new value, and $E and $F hold and swap the bits.
$A atomic_$A_$B_$C(volatile $B $A* element, $A value, $A expected)
{
    volatile $B $E* bits = (volatile $B $E*)element;
    for ($E seen = $F(bits, 0, 0);;) {
        $A old = as_$A(seen);
        $E found = $F(bits, seen, as_$E($D));
        if (found == seen)
            return old;
        seen = found;
    }
}

//== runs_$A_$B
// The first step of combining a group's values: each becomes the result so far within its run of 16.
void runs_$A_$B(local $A* shared, int item, int count)
{
    for (int at = item * 16 + 1; at < min(item * 16 + 16, count); at++) {
        $A a = shared[at - 1], b = shared[at];
        shared[at] = $C;
    }
}

//== total_$A_$B
// The second: the result for items 0 to `last`.
$A total_$A_$B(local $A* shared, int last)
{
    $A a = shared[min(15, last)];
    for (int at = 31; at < last + 16; at += 16) {
        $A b = shared[min(at, last)];
        a = $C;
    }
    return a;
}

//== philox
// Philox4x32-10, with its four words as two halves.
ulong2 philox(long seed, long counter)
{
    uint key0 = (uint)seed, key1 = (uint)((ulong)seed >> 32);
    uint a = (uint)counter, b = (uint)((ulong)counter >> 32), c = 0, d = 0;
#pragma unroll
    for (int turn = 0; turn < 10; turn++, key0 += 0x9E3779B9u, key1 += 0xBB67AE85u) {
#if defined(ON_GPU)
        // With wide products, NVIDIA would keep all four words in 64 bits.
        uint highA = mul_hi(a, 0xD2511F53u), highC = mul_hi(c, 0xCD9E8D57u);
#else
        uint highA = (ulong)a * 0xD2511F53u >> 32, highC = (ulong)c * 0xCD9E8D57u >> 32;
#endif
        uint lowA = a * 0xD2511F53u, lowC = c * 0xCD9E8D57u;
        a = highC ^ b ^ key0;
        b = lowC;
        c = highA ^ d ^ key1;
        d = lowA;
    }
    return (ulong2)((ulong)a << 32 | b, (ulong)c << 32 | d);
}

//== uniform_float philox
float uniform_float(long seed, long counter)
{
    return (float)(uint)(philox(seed, counter).x >> 40) * 0x1p-24f;
}

//== uniform_double philox
double uniform_double(long seed, long counter)
{
    return (double)(long)(philox(seed, counter).x >> 11) * 0x1p-53;
}

//== normal_float philox
// Neither u nor 1 - u may be rounded where it is near 1.
float normal_float(long seed, long counter)
{
    ulong2 words = philox(seed, counter);
    long u = (long)(words.x >> 11);
    float logarithm = u < 1L << 52 ? log1p((float)-u * 0x1p-53f) : log((float)((1L << 53) - u) * 0x1p-53f);
    return sqrt(-2.0f * logarithm) * cospi((float)(uint)(words.y >> 32) * 0x1p-31f);
}

//== normal_double philox
double normal_double(long seed, long counter)
{
    ulong2 words = philox(seed, counter);
    double u = (double)(long)(words.x >> 11) * 0x1p-53, v = (double)(long)(words.y >> 11) * 0x1p-53;
    return sqrt(-2.0 * log(1.0 - u)) * cos(2.0 * M_PI * v);
}

//== random_int philox
long random_int(long seed, long counter, long least, long most)
{
    ulong2 words = philox(seed, counter);
    ulong span = (ulong)most - (ulong)least + 1;
    ulong middle = words.x * span;
    ulong above = mul_hi(words.x, span) + (middle + mul_hi(words.y, span) < middle ? 1 : 0);
    return (long)((ulong)least + (span == 0 ? words.x : above));
}
)CL"
