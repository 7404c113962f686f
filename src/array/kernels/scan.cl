R"CL(
// Inclusive scans along the middle axis of [outer, length, inner], in segments of `run` elements. With TOTALS, a pass
// gives only the last value of each segment. Those are scanned in turn, and are the `carries` of the second pass.
// For scan_tiles TOTALS is 0 or 1, and for scan_runs an argument, so that one kernel does both.

typedef VALUE_VALUE Value;

#define CARRY(o, segment, i) (!TOTALS && segment > 0 ? carries[((o) * segments + (segment) - 1) * inner + (i)] : neutral)

#if defined(IS_scan_tiles)

DEFINE_OF_LANE(value_of_lane, Value)

// A group goes through its segment in tiles, of which each item scans ITEMS neighbours. That number is odd, which keeps
// the items on different banks of local memory.
KERNEL(scan_tiles)
{
    local Value tile[GROUP * ITEMS], ofWarps[WARPS];
    local uint room[GROUP];
    const long o = GROUP_ID / (uint)segments, segment = GROUP_ID - o * segments;
    const long end = min(length, (segment + 1) * run);
    Value carry = CARRY(o, segment, 0);
    for (long begin = segment * run; begin < end; begin += GROUP * ITEMS) {
        const int left = (int)min(end - begin, (long)GROUP * ITEMS) - (int)ITEM;
        const long x = begin + ITEM;
        Value values[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            values[k] = k * GROUP < left ? (Value)ELEMENT(x + k * GROUP, o, 0) : neutral;
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            tile[k * GROUP + ITEM] = values[k];
        barrier(CLK_LOCAL_MEM_FENCE);
        Value own = neutral;
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const Value next = tile[ITEM * ITEMS + k];
            values[k] = own = MERGED(own, next);
        }
        UNROLLED
        for (uint step = 1; step < WARP; step *= 2) {
            const Value earlier = value_of_lane(own, LANE - step, room);
            own = LANE >= step ? (Value)MERGED(earlier, own) : own;
        }
        const Value inWarp = value_of_lane(own, LANE - 1, room);
        if (LANE == WARP - 1)
            ofWarps[ITEM / WARP] = own;
        barrier(CLK_LOCAL_MEM_FENCE);
        Value before = neutral, all = neutral;
        UNROLLED
        for (uint warp = 0; warp < WARPS; warp++) {
            before = warp == ITEM / WARP ? all : before;
            all = MERGED(all, ofWarps[warp]);
        }
#if !TOTALS
        before = LANE > 0 ? (Value)MERGED(before, inWarp) : before;
        before = MERGED(carry, before);
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            tile[ITEM * ITEMS + k] = MERGED(before, values[k]);
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            if (k * GROUP < left)
                PUT(RESULT, result + (o * length + x), k * GROUP, tile[k * GROUP + ITEM]);
        }
#endif
        carry = MERGED(carry, all);
    }
#if TOTALS
    if (ITEM == 0)
        result[GROUP_ID] = carry;
#endif
}

#elif defined(IS_scan_short_rows)

// A group has whole rows, which it reads and writes in order. Between the two, an item scans each. An odd pitch
// keeps those on different banks of local memory.
KERNEL(scan_short_rows)
{
    local Value tile[GROUP * ITEMS];
    const long first = GROUP_ID * rowsOfGroup;
    const uint rows = min(rowsOfGroup, outer - first), count = rows * (uint)length, pitch = (uint)length | 1;
    Value values[ITEMS];
    uint places[ITEMS];
    UNROLLED
    for (uint k = 0; k < ITEMS; k++) {
        const uint at = min(k * GROUP + ITEM, count - 1), row = at / (uint)length, x = at - row * (uint)length;
        values[k] = ELEMENT(x, first + row, 0);
        places[k] = row * pitch + x;
    }
    UNROLLED
    for (uint k = 0; k < ITEMS; k++) {
        if (k * GROUP + ITEM < count)
            tile[places[k]] = values[k];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint row = ITEM; row < rows; row += GROUP) {
        Value sum = neutral;
        for (uint at = row * pitch; at < row * pitch + (uint)length; at++) {
            const Value next = tile[at];
            tile[at] = sum = MERGED(sum, next);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED
    for (uint k = 0; k < ITEMS; k++) {
        if (k * GROUP + ITEM < count)
            PUT(RESULT, result + first * length, k * GROUP + ITEM, tile[places[k]]);
    }
}

#elif defined(IS_scan_columns)

// A group goes down 2^acrossBits whole columns in tiles, of which each item scans ITEMS rows.
KERNEL(scan_columns)
{
    local Value totals[GROUP];
    const uint across = 1u << acrossBits, down = GROUP >> acrossBits, member = ITEM >> acrossBits;
    const long own = ((long)GROUP_ID << acrossBits) + (ITEM & (across - 1)), column = min(own, outer * inner - 1);
    const long o = column / inner, i = column - o * inner;
    Value carry = neutral;
    for (long begin = 0; begin < length; begin += down * ITEMS) {
        const long r = begin + member * ITEMS;
        const int left = own == column ? (int)(length - r) : 0;
        Value values[ITEMS], sum = neutral;
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            values[k] = k < left ? (Value)ELEMENT(i, r + k, o) : neutral;
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            values[k] = sum = MERGED(sum, values[k]);
        barrier(CLK_LOCAL_MEM_FENCE);
        totals[ITEM] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        Value before = neutral, all = neutral;
        for (uint item = ITEM & (across - 1); item < GROUP; item += across) {
            before = item == ITEM ? all : before;
            all = MERGED(all, totals[item]);
        }
        before = MERGED(carry, before);
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            if (k < left)
                PUT(RESULT, result + ((o * length + r) * inner + i), k * inner, (Value)MERGED(before, values[k]));
        }
        carry = MERGED(carry, all);
    }
}

#else

#if defined(ACROSS)
#define PREPARE_BLOCK
#define PREPARE_ROW PREPARE_ELEMENT_0(LANES, lanes, i + lane, r, o)
#define READ(o, r, i) PREPARED_ELEMENT_0(i, r, o)
#define OWN_LANE k
#else
#define PREPARE_BLOCK PREPARE_ELEMENT_0(BLOCK, min(end - begin, (long)BLOCK), begin + lane, o, 0)
#define PREPARE_ROW
#define READ(o, r, i) PREPARED_ELEMENT_0(r, o, 0)
#define OWN_LANE (r - begin)
#endif

// A task is a segment, of up to LANES neighbours along the inner axis. Blocks keep rounding errors from piling up.
KERNEL(scan_runs)
{
    Value carry[LANES], within[LANES];
    const long blocks = (inner + LANES - 1) / LANES, first = GLOBAL_ID * batch;
    for (long task = first; task < min(first + batch, outer * segments * blocks); task++) {
        const long i = task % blocks * LANES, segment = task / blocks % segments, o = task / blocks / segments;
        const long end = min(length, (segment + 1) * run), lanes = LANES == 1 ? 1 : min(inner - i, (long)LANES);
        for (long k = 0; k < lanes; k++)
            carry[k] = CARRY(o, segment, i + k);
        for (long begin = segment * run; begin < end; begin += BLOCK) {
            for (long k = 0; k < lanes; k++)
                within[k] = neutral;
            PREPARE_BLOCK
            for (long r = begin; r < min(end, begin + BLOCK); r++) {
                PREPARE_ROW
                for (long k = 0; k < lanes; k++) {
                    const long lane = OWN_LANE;
                    const Value next = READ(o, r, i + k);
                    within[k] = MERGED(within[k], next);
                    if (!TOTALS)
                        PUT(RESULT, result, (o * length + r) * inner + i + k, (Value)MERGED(carry[k], within[k]));
                }
            }
            for (long k = 0; k < lanes; k++)
                carry[k] = MERGED(carry[k], within[k]);
        }
        NOT_VECTORISED
        for (long k = 0; k < lanes && TOTALS; k++)
            PUT(RESULT, result, (o * segments + segment) * inner + i + k, carry[k]);
    }
}

#endif
)CL"
