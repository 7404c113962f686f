R"CL(
// What the two kernels for batches share. ELEMENT has the matrices, of `order` rows, for which there is ROOM. The
// result is the CHOLESKY factor, the DETERMINANT, its sign and LOGARITHM, the INVERSE, or the SOLUTION for the right
// sides of OTHER. Each kernel defines ORDER and FOR.

typedef struct {
    // For the LOGARITHM, this is only the sign.
    Value product;
    Value logarithm;
    int hasZero, areSafe, staysInRange;
} Pivots;
#define NO_PIVOTS {1, 0, 0, 1, 1}

// It returns no struct, which Oclgrind could not run.
INLINE void add_pivot(Pivots* pivots, Value pivot, int isSwapped)
{
#if defined(LOGARITHM)
    pivots->product *= isSwapped != (pivot < 0) ? -1 : 1;
    pivots->logarithm += log(fabs(pivot));
#else
    pivots->product *= isSwapped ? -pivot : pivot;
#endif
    pivots->hasZero |= pivot == 0;
    pivots->areSafe &= (pivot == 0) | IS_SAFE_PIVOT(pivot);
    pivots->staysInRange &= (fabs(pivots->product) >= LEAST_NORMAL) & IS_FINITE(pivots->product);
}

// FINISH(first, step) writes the result from `a`, `origins` and `pivots`. Those who share a matrix take every
// step-th right side.
#if defined(DETERMINANT) || defined(LOGARITHM)

#if defined(LOGARITHM)
#define WRITE_LOGARITHM result[count + z] = pivots.logarithm
#else
#define WRITE_LOGARITHM
#endif
#define FINISH(first, step) \
    isSafe &= pivots.areSafe & (pivots.hasZero | pivots.staysInRange); \
    if (first == 0) { \
        result[z] = pivots.hasZero ? 0 : pivots.product; \
        WRITE_LOGARITHM; \
    }

#else

#if defined(INVERSE)
#define RIGHT_SIDE(side, row) (Value)((side) == (row))
#else
#define RIGHT_SIDE(side, row) OTHER(side, row, z)
#endif
#define FINISH(first, step) \
    isSafe &= pivots.areSafe & !pivots.hasZero; \
    ROLLED \
    for (long side = first; side < sides; side += step) { \
        Value x[ROOM]; \
        FOR(row, 0, ORDER) { \
            Value rest = RIGHT_SIDE(side, origins[row]); \
            FOR(k, 0, row) \
                rest = fma(-a[row][k], x[k], rest); \
            x[row] = rest; \
        } \
        FOR(back, 0, ORDER) { \
            const int row = ORDER - 1 - back; \
            Value rest = x[row]; \
            FOR(k, row + 1, ORDER) \
                rest = fma(-a[row][k], x[k], rest); \
            x[row] = result[(z * ORDER + row) * sides + side] = rest / a[row][row]; \
            isSafe &= IS_FINITE(x[row]); \
        } \
    }

#endif
)CL"
