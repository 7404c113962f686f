R"CL(
// Numbers as unsigned keys that compare in the wanted order. Both zeros have one key, and NaN has the last.

typedef KEY Key;
#define LAST_KEY ((Key)~(Key)0)
#define TOP_BIT ((Key)((Key)1 << (8 * sizeof(Key) - 1)))

// The bits of an ELEMENT, which is no float16.
#if defined(INFINITE_BITS)
#define BITS_OF(value) JOIN(as_, KEY)(value)
#else
#define BITS_OF(value) ((Key)(value))
#endif

INLINE Key key_of(Key bits, Key flip)
{
#if INFINITE_BITS == 0x7f800000 && defined(WARPS_IN_PTX)
    // This makes each NaN 0x7fffffff and each zero positive, and keeps the tiniest numbers.
    float turned;
    asm("fma.rn.f32 %0, %1, %2, 0f00000000;" : "=f"(turned) : "f"(as_float(bits)), "f"(as_float(flip | 0x3f800000)));
    return as_uint(turned) ^ ((as_int(turned) >> 31) | TOP_BIT);
#elif defined(INFINITE_BITS)
    const Key size = bits & (Key)~TOP_BIT;
    return size > INFINITE_BITS ? LAST_KEY : (Key)((bits ^ flip) & TOP_BIT ? TOP_BIT - size : TOP_BIT + size);
#else
    return bits ^ flip;
#endif
}

// The other way. It gives a positive zero, and any NaN.
INLINE Key bits_of_key(Key key, Key flip)
{
#if INFINITE_BITS == 0x7f800000 && defined(WARPS_IN_PTX)
    return key == TOP_BIT ? 0 : (key > TOP_BIT ? key - TOP_BIT : ~key) ^ flip;
#elif defined(INFINITE_BITS)
    return key == TOP_BIT ? 0 : (Key)(key > TOP_BIT ? key - TOP_BIT : (TOP_BIT - key) | TOP_BIT) ^ flip;
#else
    return key ^ flip;
#endif
}
)CL"
