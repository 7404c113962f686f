R"CL(
// The functions that generated kernels call. library.cpp includes this file as a string, and gives each kernel the
// sections that it needs, with $A, $B... replaced. A section's heading is its function's name, then those that it uses.
// These are for devices alone: shared_library.inc has those that the host compiles too.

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

//== product_high
// With wide products, NVIDIA would keep all four words of philox() in 64 bits.
uint product_high(uint a, uint b)
{
#if defined(ON_GPU)
    return mul_hi(a, b);
#else
    return (ulong)a * b >> 32;
#endif
}
#define UNROLLED_ROUNDS _Pragma("unroll")
)CL"
