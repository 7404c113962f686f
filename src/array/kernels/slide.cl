R"CL(
// The extreme of each window of `taps` neighbours. A group has a tile of a row in local memory. Each item takes EACH
// windows side by side, and goes only once through the elements that they share.

typedef VALUE_VALUE Value;
#define TILE (GROUP * EACH)

INLINE Value merged(Value a, Value b)
{
    return MERGED(a, b);
}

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
    Value totals[EACH], shared = tile[own + EACH - 1], after = tile[own + reach];
    for (uint at = EACH; at < reach; at++)
        shared = merged(shared, tile[own + at]);
    totals[EACH - 1] = shared;
    UNROLLED
    for (int k = EACH - 2; k >= 0; k--)
        totals[k] = merged(totals[k + 1], tile[own + k]);
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        after = k == 0 ? after : merged(after, tile[own + reach + k]);
        totals[k] = merged(totals[k], after);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    UNROLLED
    for (uint k = 0; k < EACH; k++)
        tile[own + k] = totals[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        if (k * GROUP + ITEM < count)
            PUT(RESULT, result, y * windows + first + k * GROUP + ITEM, tile[k * GROUP + ITEM]);
    }
}
)CL"
