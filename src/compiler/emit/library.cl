R"CL(
// The functions that generated kernels call. library.cpp includes this file as a string, and gives each kernel the
// sections that it needs, with $A, $B... replaced. A section's heading is its function's name, then those that it uses.
// These are for devices alone: shared_library.inc has those that the host compiles too.

//== report
// The first item to fail fills in the record, which the host reads as a cl::FaultRecord.
bool report(global long* record, uint ticket, uint failure, long first, long second, long x, long y, long z)
{
    if (atomic_cmpxchg((volatile global uint*)record, 0, failure) == 0) {
        ((global uint*)record)[1] = ticket;
        record[1] = first;
        record[2] = second;
        record[3] = x;
        record[4] = y;
        record[5] = z;
        return true;
    }
    return false;
}

//== difference_to_square
// Its sign does not matter. NVIDIA gives a plain subtraction to the unit that must also multiply, but not this.
int difference_to_square(int a, int b)
{
#if defined(WARPS_IN_PTX)
    int distance;
    asm("sad.s32 %0, %1, %2, 0;" : "=r"(distance) : "r"(a), "r"(b));
    return distance;
#else
    return a - b;
#endif
}

//== zero_from_hidden_arguments
// Mesa passes the address of constant memory and the global offset as hidden arguments. Once a kernel has read them at
// its top, it does not read them again under a condition. Its own functions have tables too.
uint zero_from_hidden_arguments(void)
{
    return "\0\1\2\3"[get_global_id(0) == (size_t)-1 ? get_num_groups(0) & 3 : 0];
}

//== hidden_zero
// No square is 5 modulo 8, which a compiler does not know.
int hidden_zero(uint any)
{
    return any * any & any * any >> 2 & 1;
}

//== chosen_$A
// Both sides are computed first. A compiler would else move their loads under the condition, lane by lane.
$A chosen_$A(int holds, $A then, $A otherwise)
{
    return holds ? then : otherwise;
}

//== lane_of_four
float lane_of_four(float4 four, long lane)
{
    return lane == 0 ? four.x : lane == 1 ? four.y : lane == 2 ? four.z : four.w;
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

//== each_$A_$B
// The driver's $A for vectors of $C, on `count` numbers. $D are its arguments, and the results replace the first.
static __attribute__((noinline)) void each_$A_$B($B$C* a, const $B$C* b, long count, long loops)
{
    _Pragma("unroll 1")
    for (long at = 0; at * $C < count; at++)
        a[at] = $A($D);
}

//== each_periodic_$A
// PoCL's sin(), cos() and tan() of floats are wrong for the small numbers of a vector that also has one from 2^23 on.
static __attribute__((noinline)) void each_periodic_$A(float8* a, const float8* b, long count, long loops)
{
    _Pragma("unroll 1")
    for (long at = 0; at * 8 < count; at++) {
        const int8 isLarge = (as_int8(a[at]) & INT_MAX) >= as_int(0x1p23f);
        const long4 pairs = as_long4(isLarge);
        if ((pairs.x | pairs.y | pairs.z | pairs.w) == 0) {
            each_$A_float(a + at, b, 8, 0);
            continue;
        }
        _Pragma("unroll 1")
        for (int lane = 0; lane < 8; lane++)
            ((float*)(a + at))[lane] = one_$A_float(((float*)(a + at))[lane], 0, 0);
    }
}

//== host_$A_$B
// The same with loop $C of the host's. OpenCL C has no pointers to functions, so this is the call of the x86-64 ABI. It
// steps over the red zone, aligns the stack, and gives up the registers that a function may change.
static __attribute__((noinline)) void host_$A_$B(void* a, const void* b, long count, long loops)
{
    const void* first = a;
    __asm__ volatile("mov %%rsp, %%r12; lea -128(%%rsp), %%rsp; and %[aligned], %%rsp; call *8*$C(%%rax); mov %%r12, %%rsp"
                     : "+D"(count), "+S"(a), "+d"(first), "+c"(b), "+a"(loops) : [aligned] "i"(-16)
                     : "r8", "r9", "r10", "r11", "r12", "memory", "cc", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5",
                       "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"
#ifdef __AVX512F__
                       , "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25",
                       "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7"
#endif
    );
}

//== one_$A_$B
// It calls $D, since the function for one number may round otherwise, and fusing must change no bit.
static __attribute__((noinline, const)) $B one_$A_$B($B a, $B b, long loops)
{
    $B$C first = a, second = b;
    $D(&first, &second, 1, loops);
    return first.s0;
}

//== staged_$A_$B
// A call in the routine's stage `own`, which leaves its arguments for each_$A_$B(). Later stages find the result.
$B staged_$A_$B($B a, $B b, long loops, int stage, int own, long lane, $B* firsts, $B* seconds)
{
    if (stage < 0)
        return one_$A_$B(a, b, loops);
    if (stage == own) {
        firsts[lane] = a;
        if (seconds)
            seconds[lane] = b;
    }
    return stage > own ? firsts[lane] : 0;
}

//== vector_floor_$A
// A CPU's driver may take dozens of steps for this. Adding $B rounds away the fraction.
$A vector_floor_$A($A x)
{
    $A size = fabs(x), near = size < $B ? copysign((size + $B) - $B, x) : x;
    return near > x ? near - 1 : near;
}

//== vector_ceil_$A
$A vector_ceil_$A($A x)
{
    return -vector_floor_$A(-x);
}

//== vector_trunc_$A
$A vector_trunc_$A($A x)
{
    return copysign(vector_floor_$A(fabs(x)), x);
}

//== vector_round_$A
$A vector_round_$A($A x)
{
    $A size = fabs(x), whole = vector_floor_$A(size);
    return copysign(size - whole >= 0.5f ? whole + 1 : whole, x);
}

//== pre_rounded_whole
// pre_rounded() to no digits, in far fewer steps. $A is floor().
double pre_rounded_whole(double x)
{
    double size = fabs(x), leading = size >= 1e8 ? 1e8 : 1.0;
    leading = size >= leading * 1e4 ? leading * 1e4 : leading;
    leading = size >= leading * 1e2 ? leading * 1e2 : leading;
    leading = size >= leading * 1e1 ? leading * 1e1 : leading;
    double scale = 1e14 / leading, near = (size >= 1.0) & (size < 1e14) ? $A(size * scale + 0.5) / scale : size;
    return near >= 1e15 ? x : copysign($A(near + 0.5), x);
}

//== low_word_of_float
// The low 32 bits of float_to_int(), without the longs that a CPU has no vectors for.
uint low_word_of_float(float x)
{
    int isSmall = fabs(x) < 0x1p31f;
    uint shift = (as_uint(x) >> 23 & 0xff) - 150, size = shift > 31 ? 0 : (as_uint(x) | 0x800000) << 8 >> 8 << shift;
    return isSmall ? (uint)(int)(isSmall ? x : 0.0f) : x < 0 ? 0 - size : size;
}

//== low_word_of_double
// The same for double_to_int(), by shifting alone.
uint low_word_of_double(double x)
{
    ulong digits = (as_ulong(x) & 0xfffffffffffffUL) | 0x10000000000000UL;
    ulong up = (as_ulong(x) >> 52 & 0x7ff) - 1075, down = 0 - up;
    ulong size = (up > 63 ? 0 : digits << up) | (down > 63 ? 0 : digits >> down);
    return (uint)(x < 0 ? 0 - size : size);
}

//== narrow_wrapping_quotient
// A CPU has no division for vectors of ints. Half a step outwards keeps the product of doubles clear of whole numbers,
// and a loop computes a common divisor's reciprocal once.
long narrow_wrapping_quotient(int a, int b)
{
    int negates = (b == -1) | (b == 0);
    int quotient = (int)((a + copysign(0.5, (double)a)) * (1.0 / (negates ? 1 : b)));
    return negates ? -(long)a : quotient;
}

//== narrow_wrapping_remainder narrow_wrapping_quotient
long narrow_wrapping_remainder(int a, int b)
{
    return b == 0 ? 0 : (int)((uint)a - (uint)narrow_wrapping_quotient(a, b) * (uint)b);
}

//== multiply_add
// A CPU's driver may do fma() in software.
float multiply_add(float a, float b, float c)
{
#if defined(ON_GPU)
    return fma(a, b, c);
#else
    return a * b + c;
#endif
}

//== half_of_float nearest_half
float half_of_float(float x)
{
#if defined(WARPS_IN_PTX)
    asm("{ .reg .b16 bits; cvt.rn.f16.f32 bits, %0; cvt.f32.f16 %0, bits; }" : "+f"(x));
    return x;
#else
    return nearest_half(x);
#endif
}

//== product_high
// It gives the low word too. With a plain wide product, NVIDIA would keep all four words of philox() in 64 bits.
uint product_high(uint a, uint b, uint* low)
{
#if defined(WARPS_IN_PTX)
    uint high;
    asm("{ .reg .b64 both; mul.wide.u32 both, %2, %3; mov.b64 {%0, %1}, both; }" : "=r"(*low), "=r"(high) : "r"(a), "r"(b));
    return high;
#else
    *low = a * b;
    return (ulong)a * b >> 32;
#endif
}
#define UNROLLED_ROUNDS _Pragma("unroll")
)CL"
