R"CL(
// Reduces the middle axis of [outer, length, inner], in segments of `run` elements. All but the last pass write Parts,
// for the next to reduce; the last one runs the epilogue. With ACROSS, x is the inner axis; without, inner is 1.
// One kernel does all passes: it reads the terms, if it has an ELEMENT, or with HAS_PARTS the Parts if it `merges`.

#if !defined(ELEMENT)
#define READ_AS(target, o, r, i, index) {}
#define PREPARE(k)
#elif defined(ACROSS)
#define READ_AS(target, o, r, i, index) READ_LANE(target, i, r, o, index)
#define PREPARE(k) PREPARE_ELEMENT_##k(LANES, lanes, i + lane, r, o)
#else
#define READ_AS(target, o, r, i, index) READ_LANE(target, r, o, 0, index)
#define PREPARE(k) PREPARE_ELEMENT_##k(LANES, LANES, start + lane, o, 0)
#endif
#if defined(ACROSS)
#define READ(target, o, r, i) READ_AS(target, o, r, i, r)
#else
#define READ(target, o, r, i) READ_AS(target, o, r, i, (o) * rowIndex + (r))
#endif
#if IN_GROUPS
#define READ_LANE READ_TERMS
#else
#define READ_LANE READ_PREPARED
#endif
// A core pairs four simple terms before it merges them.
#define TERMS (MAY_PAIR && IS_STRAIGHT ? 4 : 1)

#if !defined(HAS_PARTS)
#define READ_PART(target, o, r, i) {}
#define MERGES 0
#define IS_LAST 1
#define HAS_SEGMENTS 0
#else
#define READ_PART(target, o, r, i) { target = parts[((o) * length + (r)) * inner + (i)]; }
#define IS_LAST isLast
#define HAS_SEGMENTS 1
#if defined(ELEMENT)
#define MERGES merges
#else
#define MERGES 1
#endif
#endif

#define GIVEN(k) (FINISHED(k))FINISH(k, total.first_##k, total.second_##k)
#define WRITTEN ((global Part*)output_0)
#define AT(o, segment, i) (((o) * segments + (segment)) * inner + (i))
#if defined(INNER_COMES_FIRST)
#define RESULT_AT(o, i) ((i) * outer + (o))
#else
#define RESULT_AT(o, i) ((o) * inner + (i))
#endif

#if IN_GROUPS

// Merges a member's share of the segment into its total. It takes one or two QUADS of neighbours at a time, so that
// enough bytes are under way. A run is a multiple of eight.
#define READ_QUAD(read, pair, target, first) \
    read(target, o, first, i) \
    read(two, o, first | 1, i) \
    read(three, o, first | 2, i) \
    read(four, o, first | 3, i) \
    pair(target, two) \
    pair(three, four) \
    pair(target, three)
#define REDUCE_SHARE(read, pair, quads) { \
    long piece = (segment * run >> (1 + quads)) + member; \
    for (; piece < end >> (1 + quads); piece += team) { \
        const long r = piece << (1 + quads); \
        READ_QUAD(read, pair, one, r) \
        if (quads == 2) { \
            READ_QUAD(read, pair, later, r | 4) \
            pair(one, later) \
        } \
        MERGE_PARTS(total, one) \
    } \
    _Pragma("unroll 1") \
    for (long r = piece << (1 + quads); r < end; r++) { \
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
    Part total, one, two, three, four, later;
    CLEAR(total)
    if (MERGES)
        REDUCE_SHARE(READ_PART, MERGE_PARTS, 1)
    else
        REDUCE_SHARE(READ, PAIR_TERMS, QUADS)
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
            PUT_OUTPUTS(RESULT_AT(o, i))
        else
            WRITTEN[AT(o, segment, i)] = total;
    }
}

#elif defined(ACROSS)

#if defined(ASK_FOR_VECTORS)
// AVX-512 loads the index of a winner under a mask. While none wins, the page of constants stays unmapped, and those loads
// make the loop 40 times slower. So one constant is read first.
constant int mapsConstants = 1;
#endif

// Each item does a batch of tasks. A task is a segment, of up to LANES neighbours along the inner axis.
KERNEL(reduce)
{
#if defined(ASK_FOR_VECTORS)
    (void)*(volatile constant int*)&mapsConstants;
#endif
    REDUCTIONS(LANES_OF_FIELD)
    const long blocks = (inner + LANES - 1) / LANES;
    const long first = GLOBAL_ID * batch, last = min(first + batch, outer * segments * blocks);
    for (long task = first; task < last; task++) {
        const long i = task % blocks * LANES, segment = task / blocks % segments, o = task / blocks / segments;
        const long begin = segment * run, end = min(length, begin + run), lanes = min(inner - i, (long)LANES);
        Part next, more;
        if (MERGES)
            CLEAR(next)
        else
            CLEAR_AT(next, begin)
        for (long lane = 0; lane < lanes; lane++)
            SET_LANE(lane, next)
        for (long r = begin; r < end; r += MERGES ? 1 : TERMS) {
            if (MERGES) {
                NOT_VECTORISED
                for (long lane = 0; lane < lanes; lane++) {
                    READ_PART(next, o, r, i + lane)
                    MERGE_INTO_LANE(lane, next)
                }
                continue;
            }
            // Past the end the last row is read again.
#define ROW(k) min(r + k, end - 1)
#define PAIR_ROW(k) { READ_AS(more, o, ROW(k), i + lane, k) MASK_TERMS(more, r + k < end) PAIR_TERMS(next, more) }
            REDUCTIONS(PREPARE)
            EACH_LANE(lanes) {
                READ_AS(next, o, r, i + lane, 0)
#if TERMS == 4
                PAIR_ROW(1) PAIR_ROW(2) PAIR_ROW(3)
#endif
                MOVE_TERMS(next, r)
                FOLLOW_IN_LANE(lane, next)
            }
        }
        if (IS_LAST) {
#undef GIVEN
#define GIVEN(k) (FINISHED(k))FINISH(k, firsts_##k[lane], seconds_##k[lane])
#if defined(EPILOGUE_HAS_STAGES)
#define PUT_IN_STAGES(k) { \
    PREPARE_EPILOGUE_##k(LANES, lanes, RESULT_AT(o, i + lane), 0, 0) \
    EACH_LANE(lanes) \
        PUT(OUTPUT_##k, output_##k, RESULT_AT(o, i + lane), PREPARED_EPILOGUE_##k(RESULT_AT(o, i + lane), 0, 0)); }
            OUTPUTS(PUT_IN_STAGES)
#else
            EPILOGUE_SIDE_BY_SIDE
            for (long lane = 0; lane < lanes; lane++)
                PUT_OUTPUTS(RESULT_AT(o, i + lane))
#endif
        } else {
            NOT_VECTORISED
            for (long lane = 0; lane < lanes; lane++)
                GET_LANE(WRITTEN[AT(o, segment, i + lane)], lane)
        }
    }
}

#else

// A loop that cannot be vectorised has no use for lanes.
#if defined(CALLS_BACK) && !IS_STRAIGHT_IN_STAGES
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
        const long o = HAS_SEGMENTS ? task / segments : task, begin = (task - o * segments) * run, end = min(length, begin + run);
        long count = end - begin;
        Part total, next, more;
        if (!MERGES) {
            CLEAR_AT(next, o * rowIndex + begin)
            EACH_LANE(LANES)
                SET_LANE(lane, next)
            long r = begin;
#if TERMS == 4
#define PAIR_BLOCK(k) { READ_AS(more, o, r + k * LANES + lane, 0, k * LANES) PAIR_TERMS(next, more) }
            for (; r + TERMS * LANES <= end; r += TERMS * LANES) {
                EACH_LANE(LANES) {
                    READ_AS(next, o, r + lane, 0, 0)
                    PAIR_BLOCK(1) PAIR_BLOCK(2) PAIR_BLOCK(3)
                    MOVE_TERMS(next, o * rowIndex + r)
                    FOLLOW_IN_LANE(lane, next)
                }
            }
#endif
            // With loops of a fixed length, the lanes stay in registers. So the last block overlaps the one before it.
            _Pragma("unroll 1")
            for (; r < end; r += LANES) {
                const long start = min(r, end - LANES);
                const uint unseen = ~0u << (r - start);
                REDUCTIONS(PREPARE)
                EACH_LANE(LANES) {
                    READ_AS(next, o, start + lane, 0, o * rowIndex + start)
                    MASK_TERMS(next, unseen >> (uint)lane & 1)
                    FOLLOW_IN_LANE(lane, next)
                }
            }
            // So far a lane's index is that of its block.
            EACH_LANE(LANES) {
                GET_LANE(next, lane)
                MOVE_TERMS(next, lane)
                SET_LANE(lane, next)
            }
            count = SHORT_ROWS ? 1 : LANES;
            if (SHORT_ROWS) {
                REDUCTIONS(FOLD_LANES)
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
