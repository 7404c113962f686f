R"CL(
// Reduces the middle axis of [outer, length, inner], in segments of `run` elements. All but the last pass write Parts,
// for the next to reduce; the last one runs the epilogue. With ACROSS, x is the inner axis; without, inner is 1.
// One kernel does all passes: it reads the terms, if it has an ELEMENT, or with HAS_PARTS the Parts if it `merges`.

#if !defined(ELEMENT)
#define READ(target, o, r, i) {}
#elif defined(ACROSS)
#define READ(target, o, r, i) READ_TERMS(target, i, r, o, r)
#else
#define READ(target, o, r, i) READ_TERMS(target, r, o, 0, (o) * rowIndex + (r))
#endif

#if !defined(HAS_PARTS)
#define READ_PART(target, o, r, i) {}
#define MERGES 0
#define IS_LAST 1
#else
#define READ_PART(target, o, r, i) { target = parts[((o) * length + (r)) * inner + (i)]; }
#define IS_LAST isLast
#if defined(ELEMENT)
#define MERGES merges
#else
#define MERGES 1
#endif
#endif

#define GIVEN(k) (FINISHED(k))FINISH(k, total.first_##k, total.second_##k)
#define WRITTEN ((global Part*)output_0)
#define AT(o, segment, i) (((o) * segments + (segment)) * inner + (i))

#if IN_GROUPS

// Merges a member's share of the segment into its total. A run is a multiple of four, and four loads are under way at once.
#define REDUCE_SHARE(read, pair) { \
    long quad = (segment * run >> 2) + member; \
    for (; quad < end >> 2; quad += team) { \
        const long r = quad << 2; \
        read(one, o, r, i) \
        read(two, o, r + 1, i) \
        read(three, o, r + 2, i) \
        read(four, o, r + 3, i) \
        pair(one, two) \
        pair(three, four) \
        pair(one, three) \
        MERGE_PARTS(total, one) \
    } \
    _Pragma("unroll 1") \
    for (long r = quad << 2; r < end; r++) { \
        read(one, o, r, i) \
        MERGE_PARTS(total, one) \
    } }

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
    if (MERGES)
        REDUCE_SHARE(READ_PART, MERGE_PARTS)
    else
        REDUCE_SHARE(READ, PAIR_TERMS)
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
        if (IS_LAST)
            PUT_OUTPUTS(AT(o, segment, i))
        else
            WRITTEN[AT(o, segment, i)] = total;
    }
}

#elif defined(ACROSS)

// With `+`, a compiler vectorises only a copy of the loop for the stride 1, which STRIDED terms never take. `|` gives the
// same, since LANES is a power of two.
#if defined(STRIDED)
#define ACROSS_AT(i, lane) ((i) | (lane))
#else
#define ACROSS_AT(i, lane) ((i) + (lane))
#endif

// Each item does a batch of tasks. A task is a segment, of up to LANES neighbours along the inner axis.
KERNEL(reduce)
{
    REDUCTIONS(LANES_OF_FIELD)
    const long blocks = (inner + LANES - 1) / LANES;
    const long first = GLOBAL_ID * batch, last = min(first + batch, outer * segments * blocks);
    for (long task = first; task < last; task++) {
        const long i = task % blocks * LANES, segment = task / blocks % segments, o = task / blocks / segments;
        const long begin = segment * run, end = min(length, begin + run), lanes = min(inner - i, (long)LANES);
        for (long lane = 0; lane < lanes; lane++)
            CLEAR_LANE(lane)
        for (long r = begin; r < end; r++) {
            Part next;
            if (MERGES) {
                NOT_VECTORISED
                for (long lane = 0; lane < lanes; lane++) {
                    READ_PART(next, o, r, i + lane)
                    MERGE_INTO_LANE(lane, next)
                }
            } else {
                SIDE_BY_SIDE
                for (long lane = 0; lane < lanes; lane++) {
                    READ(next, o, r, ACROSS_AT(i, lane))
                    MERGE_INTO_LANE(lane, next)
                }
            }
        }
        if (IS_LAST) {
            EPILOGUE_SIDE_BY_SIDE
            for (long lane = 0; lane < lanes; lane++) {
                Part total;
                GET_LANE(total, lane)
                PUT_OUTPUTS(AT(o, segment, i + lane))
            }
        } else {
            NOT_VECTORISED
            for (long lane = 0; lane < lanes; lane++)
                GET_LANE(WRITTEN[AT(o, segment, i + lane)], lane)
        }
    }
}

#else

// A loop that cannot be vectorised has no use for lanes.
#if defined(CALLS_BACK) && !IS_STRAIGHT
#undef LANES
#define LANES 1
#endif

// Each item does a batch of segments, whose terms go into lanes. The loop that merges Parts merges those too, which is
// quicker to compile than a tree, but with SHORT_ROWS it would take longer than the terms.
KERNEL(reduce)
{
    REDUCTIONS(LANES_OF_FIELD)
    const long first = GLOBAL_ID * batch, last = min(first + batch, outer * segments);
    for (long task = first; task < last; task++) {
        const long o = task / segments, begin = (task - o * segments) * run, end = min(length, begin + run);
        long count = end - begin;
        Part total, next;
        if (!MERGES) {
            count = min(count, (long)LANES);
            for (long lane = 0; lane < (SHORT_ROWS ? count : LANES); lane++)
                CLEAR_LANE(lane)
            for (long r = begin; r < end; r += LANES) {
                const long lanes = min(end - r, (long)LANES);
                SIDE_BY_SIDE
                for (long lane = 0; lane < lanes; lane++) {
                    READ(next, o, r + lane, 0)
                    MERGE_INTO_LANE(lane, next)
                }
            }
            if (SHORT_ROWS) {
                MERGE_LANES(0, count)
                count = 1;
            }
        }
        if (MERGES)
            READ_PART(total, o, begin, 0)
        else
            GET_LANE(total, 0)
        NOT_VECTORISED
        for (long at = 1; at < count; at++) {
            if (MERGES)
                READ_PART(next, o, begin + at, 0)
            else
                GET_LANE(next, at)
            MERGE_PARTS(total, next)
        }
        if (IS_LAST)
            PUT_OUTPUTS(task)
        else
            WRITTEN[task] = total;
    }
}

#endif
)CL"
