R"CL(
// Reduces the middle axis of [outer, length, inner], in segments of `run` elements. A partial result is a pair: the
// value so far, and its rounding error or its index. All but the last pass write such Parts, for the next to reduce.
// With ACROSS, x is the inner axis; without, inner is 1. With ONE_BY_ONE, a core has no use for lanes.

#if defined(ADD_FLOATS)
typedef VALUE_VALUE Second;
#define NO_SECOND -0.0f
#define SECOND_AT(index) NO_SECOND
// Knuth's two-sum.
#define MERGE(a, b, c, d) { const VALUE_VALUE sum = a + c, taken = sum - a; b += ((a - (sum - taken)) + (c - taken)) + d; a = sum; }
#define FINISH(a, b) (takesRoot ? sqrt(QUOTIENT(a, b)) : QUOTIENT(a, b))
#define QUOTIENT(a, b) ((isfinite(b) ? a + b : a) / divisor)
#elif defined(BEFORE)
typedef long Second;
#define NO_SECOND LONG_MAX
#define SECOND_AT(index) (index)
#define MERGE(a, b, c, d) { const int wins = a != a ? (c != c) & (d < b) : (c != c) | (c BEFORE a) | ((c == a) & (d < b)); a = wins ? c : a; b = wins ? d : b; }
#define FINISH(a, b) (b)
#else
typedef uchar Second;
#define NO_SECOND 0
#define SECOND_AT(index) 0
#define MERGE(a, b, c, d) a = MERGED(a, c);
#define FINISH(a, b) (a)
#endif

typedef VALUE_VALUE First;
typedef struct { First first; Second second; } Part;

#if defined(FROM_PARTS)
#define INPUT , global const Part* restrict parts
#define READ(o, r, i) parts[((o) * length + (r)) * inner + (i)]
#elif defined(ACROSS)
#define INPUT
#define READ(o, r, i) {ELEMENT(i, r, o), SECOND_AT(r)}
#else
#define INPUT
#define READ(o, r, i) {ELEMENT(r, o, 0), SECOND_AT((o) * rowIndex + (r))}
#endif
#define TAKE(a, b, o, r, i) { const Part next = READ(o, r, i); MERGE(a, b, next.first, next.second) }

#define WRITE(o, segment, i, a, b) { \
    const long at = ((o) * segments + (segment)) * inner + (i); \
    if (isLast) { PUT(RESULT, (global RESULT*)output, at, FINISH(a, b)); } \
    else { ((global Part*)output)[at].first = a; ((global Part*)output)[at].second = b; } }

#define OWN global uchar* restrict output, long isLast, long outer, long length, long inner, long segments, long run, \
    long rowIndex, First initial, First divisor, long takesRoot

#if IN_GROUPS

// A team of items shares each segment, and a group has GROUP / team of those. Both are powers of two.
// PoCL 5 and 6 miscompile this kernel if it divides by them.
KERNEL reduce(OWN, long teamItems INPUT PARAMETERS)
{
    local First firsts[GROUP];
    local Second seconds[GROUP];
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
    First a = initial;
    Second b = NO_SECOND;
    // A run is a multiple of four, and four loads are under way at once.
    long four = (segment * run >> 2) + member;
    for (; four < end >> 2; four += team) {
        const long r = four << 2;
        const Part one = READ(o, r, i), two = READ(o, r + 1, i), three = READ(o, r + 2, i), last = READ(o, r + 3, i);
        MERGE(a, b, one.first, one.second)
        MERGE(a, b, two.first, two.second)
        MERGE(a, b, three.first, three.second)
        MERGE(a, b, last.first, last.second)
    }
#pragma unroll 1
    for (long r = four << 2; r < end; r++)
        TAKE(a, b, o, r, i)
#pragma unroll 1
    for (uint step = 1; step < team; step *= 2) {
        if ((member & (2 * step - 1)) == step) {
            firsts[item] = a;
            seconds[item] = b;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if ((member & (2 * step - 1)) == 0) {
            const Part next = {firsts[item + step * distance], seconds[item + step * distance]};
            MERGE(a, b, next.first, next.second)
        }
    }
    if (member == 0 && o < outer)
        WRITE(o, segment, i, a, b)
}

#else

// Each item does a batch of tasks. A task is a segment, of up to LANES neighbours along the inner axis.
KERNEL reduce(OWN, long batch INPUT PARAMETERS)
{
    First firsts[LANES];
    Second seconds[LANES];
    const long blocks = (inner + LANES - 1) / LANES, first = GLOBAL_ID * batch;
    for (long task = first; task < min(first + batch, outer * segments * blocks); task++) {
        const long i = task % blocks * LANES, segment = task / blocks % segments, o = task / blocks / segments;
        const long begin = segment * run, end = min(length, begin + run);
#if defined(ACROSS)
        long lanes = min(inner - i, (long)LANES);
#else
        long lanes = min(end - begin, (long)LANES);
#endif
        for (long k = 0; k < lanes; k++) {
            firsts[k] = initial;
            seconds[k] = NO_SECOND;
        }
#if defined(ACROSS)
        for (long r = begin; r < end; r++) {
            SIDE_BY_SIDE
            for (long k = 0; k < lanes; k++)
                TAKE(firsts[k], seconds[k], o, r, i + k)
        }
        for (long k = 0; k < lanes; k++)
            WRITE(o, segment, i + k, firsts[k], seconds[k])
#elif defined(ONE_BY_ONE)
        for (long r = begin; r < end; r++)
            TAKE(firsts[0], seconds[0], o, r, 0)
        WRITE(o, segment, 0, firsts[0], seconds[0])
#else
        for (long r = begin; r < end; r += LANES) {
            const long count = min(end - r, (long)LANES);
            SIDE_BY_SIDE
            for (long k = 0; k < count; k++)
                TAKE(firsts[k], seconds[k], o, r + k, 0)
        }
        for (long kept = (lanes + 1) / 2; lanes > 1; lanes = kept, kept = (lanes + 1) / 2) {
            for (long k = 0; k < lanes - kept; k++)
                MERGE(firsts[k], seconds[k], firsts[kept + k], seconds[kept + k])
        }
        WRITE(o, segment, 0, firsts[0], seconds[0])
#endif
    }
}

#endif
)CL"
