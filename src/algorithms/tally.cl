R"CL(
// Merges values, OTHER, into the bins that their keys, ELEMENT, name; with no VALUE type it counts. A key outside the
// bins is passed over. Each group fills bins of its own from a run of elements, in an order that is always the same.

#if defined(VALUE)
typedef VALUE_VALUE Value;
#else
typedef long Value;
#endif

#define OWN global Value* restrict parts, long count, long run, long bins, Value neutral
#define FIND_RUN() const long begin = get_group_id(0) * run, end = min(count, begin + run)

#if IN_GROUPS

#define BINS (1 << BIN_BITS)

INLINE uint bin_of(ulong key, ulong bins)
{
    return key < bins ? (uint)key : BINS;
}

#endif
#if IN_GROUPS && defined(VALUE)

DEFINE_OF_LANE(value_of_lane, Value)

// Each warp has its own bins. The lanes that have one key first merge their values, so that no atomics are needed.
KERNEL tally(OWN PARAMETERS)
{
    local Value ofWarps[WARPS][BINS];
    local uint room[GROUP];
    FIND_RUN();
    local Value* own = ofWarps[ITEM / WARP];
    for (int bin = LANE; bin < BINS; bin += WARP)
        own[bin] = neutral;
    WARP_BARRIER();
    for (long tile = begin; tile < end; tile += GROUP * ITEMS) {
        const long x = tile + ITEM;
        const int left = end - x;
        uint keys[ITEMS];
        Value values[ITEMS];
        // Past the end it reads the last element, as no load then waits for a branch.
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const long at = x + min(k * GROUP, left - 1);
            keys[k] = bin_of(ELEMENT(at, 0, 0), k * GROUP < left ? bins : 0);
            values[k] = OTHER(at, 0, 0);
        }
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const uint alike = lanes_alike(keys[k], BIN_BITS + 1, room), below = alike & LANES_BELOW;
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
            if (alike >> LANE == 1 && keys[k] < BINS)
                own[keys[k]] = MERGED(own[keys[k]], value);
            WARP_BARRIER();
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = ITEM; bin < bins; bin += GROUP) {
        Value value = ofWarps[0][bin];
        for (int warp = 1; warp < WARPS; warp++)
            value = MERGED(value, ofWarps[warp][bin]);
        parts[get_group_id(0) * bins + bin] = value;
    }
}

#elif IN_GROUPS

KERNEL tally(OWN PARAMETERS)
{
    local uint found[BINS];
    FIND_RUN();
    for (int bin = ITEM; bin < bins; bin += GROUP)
        found[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (long x = begin + ITEM; x < end; x += GROUP * ITEMS) {
        const int left = end - x;
        uint keys[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            keys[k] = bin_of(ELEMENT(x + min(k * GROUP, left - 1), 0, 0), k * GROUP < left ? bins : 0);
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            if (keys[k] < BINS)
                atomic_inc(&found[keys[k]]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = ITEM; bin < bins; bin += GROUP)
        parts[get_group_id(0) * bins + bin] = found[bin];
}

#else

// Neighbours go to different `copies` of the bins, so that equal keys do not wait for each other.
KERNEL tally(OWN, long copies PARAMETERS)
{
    FIND_RUN();
    global Value* own = parts + get_group_id(0) * copies * bins;
    for (long bin = 0; bin < copies * bins; bin++)
        own[bin] = neutral;
    for (long x = begin; x < end; x++) {
        const ulong key = ELEMENT(x, 0, 0);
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
}

#endif
)CL"
