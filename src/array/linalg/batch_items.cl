R"CL(
// Each item factors `batch` matrices, one after another, in its registers.

#if defined(IS_factor_each)

#define ORDER ROOM
#define FOR(index, first, end) UNROLLED for (int index = (first); index < (end); index++)

#if defined(CHOLESKY)

KERNEL(factor_each)
{
    const long first = GLOBAL_ID * batch, end = min(first + batch, count);
    ROLLED
    for (long z = first; z < end; z++) {
        Value l[ROOM][ROOM];
        int isSafe = 1;
        global Value* own = result + z * ORDER * ORDER;
        FOR(row, 0, ORDER) {
            FOR(column, 0, row + 1) {
                Value rest = ELEMENT(column, row, z);
                FOR(k, 0, column)
                    rest = fma(-l[row][k], l[column][k], rest);
                isSafe &= (column < row) | ((rest > 0) & IS_SAFE_PIVOT(rest));
                l[row][column] = own[row * ORDER + column] = column < row ? rest / l[column][column] : sqrt(rest);
            }
            FOR(column, row + 1, ORDER)
                own[row * ORDER + column] = 0;
        }
        if (!isSafe)
            *isUnsafe = 1;
    }
}

#else

// A register cannot be picked by a number, so each row is asked whether it is the one.
#define SWAP_WITH(Type, k, other, place) \
    FOR(row, k + 1, ORDER) { \
        const Type upper = place(k), lower = place(row); \
        place(k) = row == other ? lower : upper; \
        place(row) = row == other ? upper : lower; \
    }
#define IN_COLUMN(row) a[row][column]
#define IN_ORIGINS(row) origins[row]

KERNEL(factor_each)
{
    const long first = GLOBAL_ID * batch, end = min(first + batch, count);
    ROLLED
    for (long z = first; z < end; z++) {
        Value a[ROOM][ROOM];
        int origins[ROOM], isSafe = 1;
        Pivots pivots = NO_PIVOTS;
        FOR(row, 0, ORDER) {
            origins[row] = row;
            FOR(column, 0, ORDER) {
                a[row][column] = ELEMENT(column, row, z);
                isSafe &= IS_FINITE(a[row][column]);
            }
        }

        // LU with partial pivoting.
        FOR(k, 0, ORDER) {
            int best = k;
            Value greatest = fabs(a[k][k]);
            FOR(row, k + 1, ORDER) {
                const Value size = fabs(a[row][k]);
                best = size > greatest ? row : best;
                greatest = size > greatest ? size : greatest;
            }
            FOR(column, 0, ORDER)
                SWAP_WITH(Value, k, best, IN_COLUMN)
            SWAP_WITH(int, k, best, IN_ORIGINS)
            const Value pivot = a[k][k];
            add_pivot(&pivots, pivot, best != k);
            FOR(row, k + 1, ORDER) {
                const Value multiple = a[row][k] /= pivot == 0 ? 1 : pivot;
                FOR(column, k + 1, ORDER)
                    a[row][column] = fma(-multiple, a[k][column], a[row][column]);
            }
        }

        FINISH(0, 1)
        if (!isSafe)
            *isUnsafe = 1;
    }
}

#endif
#endif
)CL"
