R"CL(
// Merges values, OTHER, into the bins that their keys, ELEMENT, name; with no VALUE type it counts. A key outside the
// bins is passed over. Each group fills bins of its own from a run of elements, in an order that is always the same.

#if defined(VALUE)
typedef VALUE_VALUE Value;
#elif IN_GROUPS
typedef long Value;
#else
// Twice as many of these stay in the cache.
typedef uint Value;
#endif

// It can raise a word to the greatest key that it meets, where all wider ones are UINT_MAX.
#if defined(NOTES_GREATEST)
#define NOTE(key) most = max(most, (uint)min(key, (ulong)UINT_MAX));
#define REPORT() if (most > known) atomic_max(greatest, most);
#else
#define NOTE(key)
#define REPORT()
#endif
#define FIND_RUN() const long begin = GROUP_ID * run, end = min(count, begin + run); uint most = 0

#define BINS (1 << BIN_BITS)
// Does TAKE(k, x, bins) for an item's part of a tile. Past the end it takes the last element, with no bin for it.
#define TAKE_ALL(tile) \
    if (tile + GROUP * ITEMS <= end) { \
        UNROLLED for (int k = 0; k < ITEMS; k++) TAKE(k, tile + ITEM + k * GROUP, (ulong)bins) \
    } else { \
        UNROLLED for (int k = 0; k < ITEMS; k++) \
            TAKE(k, min(tile + ITEM + k * GROUP, end - 1), (ulong)(tile + ITEM + k * GROUP < end ? bins : 0)) \
    }

#if defined(IS_count_by_key)

// Counts into bins that all groups share, which start at 0. The first key to meet a local slot is counted there, so that
// a frequent one does not make all groups wait for its bin.
KERNEL(count_by_key)
{
    local uint owners[BINS], found[BINS];
    FIND_RUN();
    for (int slot = ITEM; slot < BINS; slot += GROUP) {
        owners[slot] = UINT_MAX;
        found[slot] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (long tile = begin; tile < end; tile += GROUP * ITEMS) {
        uint keys[ITEMS];
#define TAKE(k, x, bins) { const ulong key = ELEMENT(x, 0, 0); keys[k] = key < bins ? (uint)key : UINT_MAX; }
        TAKE_ALL(tile)
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const uint slot = keys[k] * 0x9E3779B1u >> (32 - BIN_BITS);
            if (keys[k] != UINT_MAX) {
                const uint owner = atomic_cmpxchg(&owners[slot], UINT_MAX, keys[k]);
                if (owner == UINT_MAX || owner == keys[k])
                    atomic_inc(&found[slot]);
                else
                    atomic_inc(&counts[keys[k]]);
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int slot = ITEM; slot < BINS; slot += GROUP) {
        if (found[slot] != 0)
            atomic_add(&counts[owners[slot]], found[slot]);
    }
}

#elif IN_GROUPS && defined(VALUE)

DEFINE_OF_LANE(value_of_lane, Value)

// Each warp has its own bins. The lanes that have one key first merge their values, so that no atomics are needed.
KERNEL(reduce_by_key)
{
    local Value ofWarps[WARPS][BINS];
    local uint room[GROUP];
    FIND_RUN();
    local Value* own = ofWarps[ITEM / WARP];
    for (int bin = LANE; bin < BINS; bin += WARP)
        own[bin] = neutral;
    WARP_BARRIER();
    for (long tile = begin; tile < end; tile += GROUP * ITEMS) {
        uint keys[ITEMS];
        Value values[ITEMS];
#define TAKE(k, x, bins) { \
    const ulong key = ELEMENT(x, 0, 0); \
    const Value value = OTHER(x, 0, 0); \
    NOTE(key) \
    keys[k] = (uint)key & (BINS - 1); \
    values[k] = key < bins ? value : neutral; }
        TAKE_ALL(tile)
        UNROLLED_IN_WARP
        for (int k = 0; k < ITEMS; k++) {
            const uint alike = lanes_alike(keys[k], BIN_BITS, room), below = alike & LANES_BELOW;
            // Each round doubles the number of lanes that a value stands for.
            uint earlier = 31 - clz(below);
            Value value = values[k];
#pragma unroll 1
            for (uint reach = 1; reach < WARP && MAY_HOLD_IN_WARP(earlier < WARP); reach *= 2) {
                const Value theirs = value_of_lane(value, earlier, room);
                const uint further = word_of_lane(earlier, earlier, room);
                value = earlier < WARP ? (Value)MERGED(theirs, value) : value;
                earlier = earlier < WARP ? further : earlier;
            }
            if (IS_LAST_OF(alike))
                own[keys[k]] = MERGED(own[keys[k]], value);
            WARP_BARRIER();
        }
    }
    REPORT()
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = ITEM; bin < bins; bin += GROUP) {
        Value value = ofWarps[0][bin];
        for (int warp = 1; warp < WARPS; warp++)
            value = MERGED(value, ofWarps[warp][bin]);
        parts[GROUP_ID * bins + bin] = value;
    }
}

#elif IN_GROUPS

KERNEL(reduce_by_key)
{
    local uint found[BINS];
    FIND_RUN();
    for (int bin = ITEM; bin < bins; bin += GROUP)
        found[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (long tile = begin; tile < end; tile += GROUP * ITEMS) {
        uint keys[ITEMS];
#define TAKE(k, x, bins) { const ulong key = ELEMENT(x, 0, 0); NOTE(key) keys[k] = key < bins ? (uint)key : BINS; }
        TAKE_ALL(tile)
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            if (keys[k] < BINS)
                atomic_inc(&found[keys[k]]);
        }
    }
    REPORT()
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = ITEM; bin < bins; bin += GROUP)
        parts[GROUP_ID * bins + bin] = found[bin];
}

#else

// Neighbours go to different `copies` of the bins, so that equal keys do not wait for each other.
KERNEL(reduce_by_key)
{
    FIND_RUN();
    global Value* own = parts + GROUP_ID * copies * bins;
    for (long bin = 0; bin < copies * bins; bin++)
        own[bin] = neutral;
    for (long x = begin; x < end; x++) {
        const ulong key = ELEMENT(x, 0, 0);
        NOTE(key)
        const long at = (x & (copies - 1)) * bins + key;
#if defined(VALUE)
        const Value value = OTHER(x, 0, 0);
        if (key < bins)
            own[at] = MERGED(own[at], value);
#else
        if (key < bins)
            own[at]++;
#endif
    }
    REPORT()
}

#endif
)CL"
