R"CL(
// Reduces each row several times over. A stage keeps its terms, and later ones use those and its result. With a RESULT
// type, the root after the last stage is stored for each element.

#define GIVEN(k) result_##k
#define DECLARE_STAGE(k) FIRST(k) kept_##k[ITEMS]; FINISHED(k) result_##k = 0;
#define LAST_ELEMENT JOIN(ELEMENT_, LAST_ROOT)

#if IN_GROUPS

// A team of neighbours shares a row, and each member has ITEMS of it. In the end all members have the same pair.
// Each takes four neighbours at a time.
#define KEPT(k) kept_##k[slot]
#define OFFSET (slot / 4 * TEAM * 4 + slot % 4)
#define COLUMN (OFFSET + member * 4)

// Merges the pairs of `count` members that lie `stride` apart, through local memory.
#define SHARE(k, level, stride, count) \
    if (count > 1) { \
        level##_firsts_##k[ITEM] = a; \
        level##_seconds_##k[ITEM] = b; \
        barrier(CLK_LOCAL_MEM_FENCE); \
        const uint lowest = ITEM & ~((stride) * (count) - 1); \
        a = level##_firsts_##k[lowest]; \
        b = level##_seconds_##k[lowest]; \
        UNROLLED_IN_WARP \
        for (int other = 1; other < count; other++) { \
            const FIRST(k) c = level##_firsts_##k[lowest + other * (stride)]; \
            const SECOND(k) d = level##_seconds_##k[lowest + other * (stride)]; \
            MERGE(k, a, b, c, d) \
        } \
    }
#define ROOM_FOR(k, level, count) \
    local FIRST(k) level##_firsts_##k[count > 1 ? GROUP : 1]; local SECOND(k) level##_seconds_##k[count > 1 ? GROUP : 1];

#if defined(WARPS_IN_PTX) && GROUP >= 32
#define NEAR (TEAM < WARP ? TEAM : WARP)
#define DEFINE_EXCHANGE(k) DEFINE_OF_LANE(first_of_lane_##k, FIRST(k)) DEFINE_OF_LANE(second_of_lane_##k, SECOND(k))
REDUCTIONS(DEFINE_EXCHANGE)
#define DECLARE_ROOM(k) ROOM_FOR(k, far, TEAM / NEAR)
#define HAS_INDEX(k) (NO_SECOND(k) != 0)
// The members could differ in the last bit, so all take the first one's pair, here or in SHARE.
#define MERGE_NEAR(k) \
    UNROLLED \
    for (uint step = 1; step < NEAR; step *= 2) { \
        const FIRST(k) c = first_of_lane_##k(a, LANE ^ step, 0); \
        const SECOND(k) d = HAS_INDEX(k) ? second_of_lane_##k(b, LANE ^ step, 0) : b; \
        FOLD(k, a, b, c, d) \
    } \
    if (TEAM == NEAR && NEAR > 1) { \
        a = first_of_lane_##k(a, LANE & ~(NEAR - 1), 0); \
        b = HAS_INDEX(k) ? second_of_lane_##k(b, LANE & ~(NEAR - 1), 0) : b; \
    }
#else
#define NEAR (TEAM < 16 ? TEAM : 16)
#define DECLARE_ROOM(k) ROOM_FOR(k, near, NEAR) ROOM_FOR(k, far, TEAM / NEAR)
#define MERGE_NEAR(k) SHARE(k, near, 1, NEAR)
#endif

// A sum is pairwise, within a member and within a warp.
#define FOLD_SLOTS(k, step) \
    UNROLLED for (int slot = 0; slot + step < ITEMS; slot += 2 * step) \
        FOLD(k, firsts[slot], seconds[slot], firsts[slot + step], seconds[slot + step])

// Past the end of the row the last term is read again, so that no load waits for a branch.
#define STAGE(k) { \
    FIRST(k) firsts[ITEMS]; \
    SECOND(k) seconds[ITEMS]; \
    UNROLLED \
    for (int slot = 0; slot < ITEMS; slot++) \
        kept_##k[slot] = ELEMENT_##k(min(COLUMN, length - 1), y, 0); \
    UNROLLED \
    for (int slot = 0; slot < ITEMS; slot++) { \
        firsts[slot] = COLUMN < length ? kept_##k[slot] : neutral_##k; \
        seconds[slot] = COLUMN < length ? SECOND_AT(k, COLUMN) : NO_SECOND(k); \
    } \
    FOLD_SLOTS(k, 1) FOLD_SLOTS(k, 2) FOLD_SLOTS(k, 4) FOLD_SLOTS(k, 8) FOLD_SLOTS(k, 16) \
    FIRST(k) a = neutral_##k; \
    SECOND(k) b = NO_SECOND(k); \
    FOLD(k, a, b, firsts[0], seconds[0]) \
    MERGE_NEAR(k) \
    SHARE(k, far, NEAR, TEAM / NEAR) \
    result_##k = FINISH(k, a, b); }

KERNEL(reduce_rows)
{
    REDUCTIONS(DECLARE_ROOM)
    REDUCTIONS(DECLARE_STAGE)
    const int member = ITEM % TEAM;
    const long row = (long)GROUP_ID * (GROUP / TEAM) + ITEM / TEAM, y = min(row, rows - 1);
    REDUCTIONS(STAGE)
#if defined(RESULT)
    RESULT_VALUE values[ITEMS];
    UNROLLED
    for (int slot = 0; slot < ITEMS; slot++)
        values[slot] = LAST_ELEMENT(min(COLUMN, length - 1), y, 0);
    global RESULT* target = result + y * length + member * 4;
    UNROLLED
    for (int slot = 0; slot < ITEMS; slot++) {
        if (row < rows && COLUMN < length)
            PUT(RESULT, target, OFFSET, values[slot]);
    }
#endif
    if (row < rows && member == 0)
        PUT_OUTPUTS(y)
}

#else

#define KEPT(k) kept_##k[AT_LANE]

// With loops of a fixed length, the lanes stay in registers. A row's last block overlaps the one before it.
#define STAGE(k) { \
    FIRST(k) firsts_##k[LANES]; \
    SECOND(k) seconds_##k[LANES]; \
    EACH_LANE(LANES) { \
        firsts_##k[lane] = neutral_##k; \
        seconds_##k[lane] = SECOND_AT(k, 0); \
    } \
    for (long next = 0; next < length; next += LANES) { \
        const long firstLane = min(next, (long)length - LANES); \
        const uint unseen = ~0u << (next - firstLane); \
        PREPARE_ELEMENT_##k(LANES, LANES, AT_LANE, y, 0) \
        EACH_LANE(LANES) { \
            const FIRST(k) term = kept_##k[AT_LANE] = PREPARED_ELEMENT_##k(AT_LANE, y, 0); \
            const FIRST(k) c = unseen >> (uint)lane & 1 ? term : neutral_##k; \
            FOLLOW(k, firsts_##k[lane], seconds_##k[lane], c, SECOND_AT(k, AT_LANE)) \
        } \
    } \
    FOLD_LANES(k) \
    result_##k = FINISH(k, firsts_##k[0], seconds_##k[0]); }

KERNEL(reduce_rows)
{
    REDUCTIONS(DECLARE_STAGE)
    for (long y = GLOBAL_ID * batch; y < min((GLOBAL_ID + 1) * batch, rows); y++) {
        REDUCTIONS(STAGE)
#if defined(RESULT)
        FOR_PREPARED(LAST_ROOT, length, AT_LANE, y, 0,
                     PUT(RESULT, result, y * length + AT_LANE, JOIN(PREPARED_ELEMENT_, LAST_ROOT)(AT_LANE, y, 0)))
#endif
        PUT_OUTPUTS(y)
    }
}

#endif
)CL"
