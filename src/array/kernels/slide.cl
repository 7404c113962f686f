R"CL(
// The total of each window of `taps` neighbours. A group has a tile of a row in local memory. Each item takes EACH
// windows side by side, and goes only once through the elements that they share.

typedef VALUE_VALUE Value;
#define TILE (GROUP * EACH)

#if defined(COMPENSATED)
// A sum and its rounding error, by Knuth's two-sum. After an infinity the error is NaN, and is left out.
typedef JOIN(VALUE_VALUE, 2) Total;
#define TOTAL_OF(value) (Total)(value, (Value)-0.0f)
#define FINISHED(total) (isfinite(total.y) ? total.x + total.y : total.x)
INLINE Total merged(Total a, Total b)
{
    const Value sum = a.x + b.x, taken = sum - a.x;
    return (Total)(sum, a.y + (((a.x - (sum - taken)) + (b.x - taken)) + b.y));
}
#else
typedef Value Total;
#define TOTAL_OF(value) (value)
#define FINISHED(total) (total)
INLINE Total merged(Total a, Total b)
{
    return MERGED(a, b);
}
#endif
#define TERM(at) TOTAL_OF(tile[own + (at)])

KERNEL(slide_windows)
{
    local Value tile[TILE + MAX_TAPS];
    const uint y = GROUP_ID / (uint)tiles, reach = taps - 1;
    const long first = (long)(GROUP_ID - y * (uint)tiles) * TILE;
    // Past the end of the row the last element is read again, so that no load waits for a branch.
    const uint count = min(windows - first, (long)TILE), last = count - 1 + reach;
    UNROLLED
    for (uint k = 0; k < EACH; k++)
        tile[k * GROUP + ITEM] = ELEMENT(first + min(k * GROUP + ITEM, last), y, 0);
    for (uint at = TILE + ITEM; at < TILE + reach; at += GROUP)
        tile[at] = ELEMENT(first + min(at, last), y, 0);
    barrier(CLK_LOCAL_MEM_FENCE);

    const uint own = ITEM * EACH;
    Total totals[EACH];
#if SHARES
    Total shared = TERM(EACH - 1), after = TERM(reach);
    for (uint at = EACH; at < reach; at++)
        shared = merged(shared, TERM(at));
    totals[EACH - 1] = shared;
    UNROLLED
    for (int k = EACH - 2; k >= 0; k--)
        totals[k] = merged(totals[k + 1], TERM(k));
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        after = k == 0 ? after : merged(after, TERM(reach + k));
        totals[k] = merged(totals[k], after);
    }
#else
    UNROLLED
    for (uint k = 0; k < EACH; k++)
        totals[k] = TERM(k);
    for (uint at = 1; at <= reach; at++) {
        UNROLLED
        for (uint k = 0; k < EACH; k++)
            totals[k] = merged(totals[k], TERM(at + k));
    }
#endif
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLLED
    for (uint k = 0; k < EACH; k++)
        tile[own + k] = FINISHED(totals[k]);
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        if (k * GROUP + ITEM < count)
            PUT(RESULT, result, y * windows + first + k * GROUP + ITEM, tile[k * GROUP + ITEM]);
    }
}
)CL"
