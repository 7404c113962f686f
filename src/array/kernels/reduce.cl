R"CL(
// Reduces the middle axis of [outer, length, inner], in segments of `run` elements. All but the last pass write Parts,
// for the next to reduce; the last one runs the epilogue. With ACROSS, x is the inner axis; without, inner is 1.

#if defined(FROM_PARTS)
#define READ(target, o, r, i) target = parts[((o) * length + (r)) * inner + (i)];
#elif defined(ACROSS)
#define READ(target, o, r, i) READ_TERMS(target, i, r, o, r)
#else
#define READ(target, o, r, i) READ_TERMS(target, r, o, 0, (o) * rowIndex + (r))
#endif

#define GIVEN(k) (FINISHED(k))FINISH(k, total.first_##k, total.second_##k)
#define WRITTEN ((global Part*)output_0)
#define AT(o, segment, i) (((o) * segments + (segment)) * inner + (i))

#if IN_GROUPS

// A team of items shares each segment, and a group has GROUP / team of those. Both are powers of two.
// PoCL 5 and 6 miscompile this kernel if it divides by them.
KERNEL(reduce)
{
#define LOCAL_LANES(k) local FIRST(k) firsts_##k[GROUP]; local SECOND(k) seconds_##k[GROUP];
    REDUCTIONS(LOCAL_LANES)
    const uint item = get_local_id(0), team = teamItems, teams = GROUP / team;
    const long segment = GROUP_ID % (uint)segments, block = GROUP_ID / (uint)segments;
#if defined(ACROSS)
    const uint member = item >> popcount(teams - 1), distance = teams;
    const long place = block * teams + (item & (teams - 1)), o = place / inner, i = place - o * inner;
#else
    const uint member = item & (team - 1), distance = 1;
    const long o = block * teams + (item >> popcount(team - 1)), i = 0;
#endif
    const long end = o < outer ? min(length, (segment + 1) * run) : 0;
    Part total, one, two, three, four;
    CLEAR(total)
    // A run is a multiple of four, and four loads are under way at once.
    long quad = (segment * run >> 2) + member;
    for (; quad < end >> 2; quad += team) {
        const long r = quad << 2;
        READ(one, o, r, i)
        READ(two, o, r + 1, i)
        READ(three, o, r + 2, i)
        READ(four, o, r + 3, i)
        MERGE_PARTS(total, one)
        MERGE_PARTS(total, two)
        MERGE_PARTS(total, three)
        MERGE_PARTS(total, four)
    }
#pragma unroll 1
    for (long r = quad << 2; r < end; r++) {
        READ(one, o, r, i)
        MERGE_PARTS(total, one)
    }
#pragma unroll 1
    for (uint step = 1; step < team; step *= 2) {
        if ((member & (2 * step - 1)) == step)
            SET_LANE(item, total)
        barrier(CLK_LOCAL_MEM_FENCE);
        if ((member & (2 * step - 1)) == 0) {
            GET_LANE(one, item + step * distance)
            MERGE_PARTS(total, one)
        }
    }
    if (member == 0 && o < outer) {
        if (isLast)
            PUT_OUTPUTS(AT(o, segment, i))
        else
            WRITTEN[AT(o, segment, i)] = total;
    }
}

#else

// Each item does a batch of tasks. A task is a segment, of up to LANES neighbours along the inner axis.
KERNEL(reduce)
{
    REDUCTIONS(LANES_OF_FIELD)
    const long blocks = (inner + LANES - 1) / LANES, first = GLOBAL_ID * batch;
    for (long task = first; task < min(first + batch, outer * segments * blocks); task++) {
        const long i = task % blocks * LANES, segment = task / blocks % segments, o = task / blocks / segments;
        const long begin = segment * run, end = min(length, begin + run);
#if defined(ACROSS)
        const long lanes = min(inner - i, (long)LANES), results = lanes;
#elif defined(CALLS_BACK) && !IS_STRAIGHT
        // A loop that cannot be vectorised has no use for lanes.
        const long lanes = 1, results = 1;
#else
        const long lanes = min(end - begin, (long)LANES), results = 1;
#endif
        for (long lane = 0; lane < lanes; lane++)
            CLEAR_LANE(lane)
#if defined(ACROSS)
        for (long r = begin; r < end; r++) {
            SIDE_BY_SIDE
            for (long lane = 0; lane < lanes; lane++) {
                Part next;
                READ(next, o, r, i + lane)
                MERGE_INTO_LANE(lane, next)
            }
        }
#else
        for (long r = begin; r < end; r += lanes) {
            const long count = min(end - r, lanes);
            SIDE_BY_SIDE
            for (long lane = 0; lane < count; lane++) {
                Part next;
                READ(next, o, r + lane, 0)
                MERGE_INTO_LANE(lane, next)
            }
        }
        MERGE_LANES(0, lanes)
#endif
        if (isLast) {
#if defined(ACROSS)
            EPILOGUE_SIDE_BY_SIDE
#endif
            for (long lane = 0; lane < results; lane++) {
                Part total;
                GET_LANE(total, lane)
                PUT_OUTPUTS(AT(o, segment, i + lane))
            }
        } else {
#pragma unroll 1
            for (long lane = 0; lane < results; lane++)
                GET_LANE(WRITTEN[AT(o, segment, i + lane)], lane)
        }
    }
}

#endif
)CL"
