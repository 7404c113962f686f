R"CL(
// What the kernels of linear algebra share. They set *isUnsafe at any number that LAPACK must see to.

typedef VALUE Value;

#if IS_WIDE
#define LEAST_NORMAL 0x1p-1022
#define LEAST_PIVOT 0x1p-970
#else
#define LEAST_NORMAL 0x1p-126f
#define LEAST_PIVOT 0x1p-103f
#endif

#define IS_FINITE(value) (fabs(value) < INFINITY)
// Beside such a pivot, it does not matter whether the device flushes subnormal numbers to 0.
#define IS_SAFE_PIVOT(value) ((fabs(value) >= LEAST_PIVOT) & (fabs(value) <= 1 / LEAST_PIVOT))

// For a safe pivot, within an ulp. Every step of a panel waits for it, and a division is slower.
INLINE Value inverse_of(Value pivot)
{
#if defined(WARPS_IN_PTX)
    Value guess;
#if IS_WIDE
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(pivot));
    guess = fma(guess, fma(-pivot, guess, 1), guess);
#else
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(guess) : "f"(pivot));
#endif
    return fma(guess, fma(-pivot, guess, 1), guess);
#else
    return 1 / pivot;
#endif
}
)CL"
