R"CL(
// A team of ROOM items keeps a matrix in local memory, and each item sees to one column.

#if defined(IS_factor_in_teams)

#define ORDER order
#define FOR(index, first, end) for (int index = (first); index < (end); index++)

KERNEL(factor_in_teams)
{
    local Value matrices[GROUP / ROOM][ROOM][ROOM + 1];
    local Value(*a)[ROOM + 1] = matrices[ITEM / ROOM];
    const int own = ITEM % ROOM;
    // A team beyond the last matrix must reach the barriers too.
    const long z = min(GLOBAL_ID / ROOM, count - 1);
    int isSafe = 1;

#if defined(CHOLESKY)
    // Here an item sees to one row. The columns are divided by the roots of their pivots at the end.
    for (int row = own; row < order; row++)
        a[row][own] = ELEMENT(own, row, z);
    for (int k = 0; k < order; k++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        isSafe &= (a[k][k] > 0) & IS_SAFE_PIVOT(a[k][k]);
        const Value multiple = own > k && own < order ? -a[own][k] / a[k][k] : 0;
        for (int column = k + 1; column <= own && own < order; column++)
            a[own][column] = fma(multiple, a[column][k], a[own][column]);
    }
    const int isWriter = GLOBAL_ID / ROOM < count && own < order;
    const Value inverse = isWriter ? 1 / sqrt(a[own][own]) : 0;
    for (int row = 0; row < order && isWriter; row++)
        result[(z * order + row) * order + own] = row < own ? 0 : a[row][own] * inverse;
#else
    local int allOrigins[GROUP];
    local int* origins = allOrigins + ITEM - own;
    Pivots pivots = NO_PIVOTS;
    origins[own] = own;
    for (int row = 0; row < order && own < order; row++) {
        a[row][own] = ELEMENT(own, row, z);
        isSafe &= IS_FINITE(a[row][own]);
    }

    for (int k = 0; k < order; k++) {
        barrier(CLK_LOCAL_MEM_FENCE);
        int best = k;
        Value pivot = a[k][k];
        for (int row = k + 1; row < order; row++) {
            best = fabs(a[row][k]) > fabs(pivot) ? row : best;
            pivot = fabs(a[row][k]) > fabs(pivot) ? a[row][k] : pivot;
        }
        add_pivot(&pivots, pivot, best != k);
        barrier(CLK_LOCAL_MEM_FENCE);
        const Value above = own < order ? a[best][own] : 0;
        if (own < order) {
            a[best][own] = a[k][own];
            a[k][own] = above;
        }
        if (own == 0) {
            const int origin = origins[best];
            origins[best] = origins[k];
            origins[k] = origin;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (own > k && own < order && pivot != 0)
            a[own][k] /= pivot;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int row = k + 1; row < order && own > k && own < order; row++)
            a[row][own] = fma(-a[row][k], above, a[row][own]);
    }

    if (GLOBAL_ID / ROOM < count) {
        FINISH(own, ROOM)
    }
#endif
    if (!isSafe)
        *isUnsafe = 1;
}

#endif
)CL"
