R"CL(
// One pass of a stable radix sort of each row, in segments of `run` elements. The first kernel counts the digits of each
// segment. Added up in the order [row][digit][segment], the counts tell the second where to move them. A row that is
// `alone` in its kernel's hands needs no such help.
// With an INDEX type, each element's place in its row goes along. The first pass makes those, and the last gives int64.

#define DIGITS (1 << DIGIT_BITS)
#if defined(INFINITE_BITS)
#define DIGIT_OF(bits) ((uint)(key_of(bits, flip) >> (uint)shift) & (DIGITS - 1))
#define LAST_BITS LAST_KEY
#else
#define DIGIT_OF(bits) ((uint)((Key)(key_of(bits, flip) - least) >> (uint)shift) & (DIGITS - 1))
#define LAST_BITS ((Key)(least - 1) ^ flip)
#endif
#define FIND_SEGMENT(task) \
    const long row = (COUNT)(task) / (COUNT)segments, segment = (task) - row * segments; \
    const long begin = segment * run, end = min(length, begin + run); \
    global const Key* input = source + (offset + row * length)
#define COUNT_AT(digit) ((row * DIGITS + (digit)) * segments + segment)

#if defined(IS_count_digits)

KERNEL(count_digits)
{
    local uint found[DIGITS];
    FIND_SEGMENT((long)GROUP_ID);
    found[ITEM] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    long x = begin + ITEM;
    for (; x + (ITEMS - 1) * GROUP < end; x += ITEMS * GROUP) {
        Key bits[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            bits[k] = input[x + k * GROUP];
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            atomic_inc(&found[DIGIT_OF(bits[k])]);
    }
#pragma unroll 1
    for (; x < end; x += GROUP)
        atomic_inc(&found[DIGIT_OF(input[x])]);
    barrier(CLK_LOCAL_MEM_FENCE);
    counts[COUNT_AT(ITEM)] = found[ITEM];
}

#elif defined(IS_move_digits)

#define START_OF(digit) (COUNT_AT(digit) > 0 ? ends[COUNT_AT(digit) - 1] : 0)
#define TILE (GROUP * ITEMS)
// A whole tile needs no checks.
#define LOAD(values, from, filler) \
    if (filled == TILE) { \
        UNROLLED for (int k = 0; k < ITEMS; k++) values[k] = (from + own)[k * WARP]; \
    } else { \
        UNROLLED for (int k = 0; k < ITEMS; k++) values[k] = k * WARP < filled - own ? (from + own)[k * WARP] : filler; \
    }

// A tile is sorted in local memory, so that each digit goes out in one piece. A group has one item for each digit.
KERNEL(move_digits)
{
    local union {
        Key bits[TILE];
#if defined(INDEX)
        INDEX indexes[TILE];
#endif
    } sorted;
    local ushort starts[WARPS][DIGITS];
    local COUNT distances[DIGITS];
    local uint room[GROUP], ofWarps[WARPS];
    FIND_SEGMENT((long)GROUP_ID);
    local ushort* ofWarp = starts[ITEM / WARP];
    const int own = (ITEM - LANE) * ITEMS + LANE;
    COUNT next = alone ? 0 : START_OF(ITEM);
    for (long x = begin; x < end; x += TILE) {
        const int filled = min(end - x, (long)TILE);
        Key bits[ITEMS];
        // The digit, and above it the rank among those of the warp.
        uint places[ITEMS];
        LOAD(bits, input + x, LAST_BITS)
        UNROLLED
        for (int digit = 0; digit < DIGITS; digit += WARP)
            ofWarp[digit + LANE] = 0;
        WARP_BARRIER();
        UNROLLED_IN_WARP
        for (int k = 0; k < ITEMS; k++) {
            const uint digit = DIGIT_OF(bits[k]);
            const uint alike = lanes_alike(digit, DIGIT_BITS, room);
            const uint rank = ofWarp[digit] + popcount(alike & LANES_BELOW);
            WARP_BARRIER();
            if (IS_LAST_OF(alike))
                ofWarp[digit] = rank + 1;
            WARP_BARRIER();
            places[k] = rank << DIGIT_BITS | digit;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        uint count = 0;
        UNROLLED
        for (int warp = 0; warp < WARPS; warp++)
            count += starts[warp][ITEM];
        uint start = count;
        UNROLLED
        for (uint step = 1; step < WARP; step *= 2) {
            const uint earlier = word_of_lane(start, LANE - step, room);
            start += LANE >= step ? earlier : 0;
        }
        if (LANE == WARP - 1)
            ofWarps[ITEM / WARP] = start;
        barrier(CLK_LOCAL_MEM_FENCE);
        start -= count;
        UNROLLED
        for (uint warp = 0; warp < WARPS; warp++)
            start += warp < ITEM / WARP ? ofWarps[warp] : 0;
        distances[ITEM] = alone ? row * length : next - start;
        next += count;
        UNROLLED
        for (int warp = 0; warp < WARPS; warp++) {
            const uint inWarp = starts[warp][ITEM];
            starts[warp][ITEM] = start;
            start += inWarp;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            places[k] = ofWarp[places[k] & (DIGITS - 1)] + (places[k] >> DIGIT_BITS);
            sorted.bits[places[k]] = bits[k];
        }
#if defined(INDEX)
        INDEX given[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            given[k] = x + own + k * WARP;
        if (shift != 0) {
            LOAD(given, indexes + (row * length + x), 0)
        }
#endif
        barrier(CLK_LOCAL_MEM_FENCE);
        COUNT targets[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            bits[k] = sorted.bits[k * GROUP + ITEM];
            targets[k] = distances[DIGIT_OF(bits[k])] + k * GROUP + ITEM;
        }
#define STORE(to, value) UNROLLED for (int k = 0; k < ITEMS; k++) if (k * GROUP < filled - (int)ITEM) (to)[targets[k]] = value;
        if (givesBits) {
            STORE(moved, bits[k])
        }
#if defined(INDEX)
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            sorted.indexes[places[k]] = given[k];
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            given[k] = sorted.indexes[k * GROUP + ITEM];
        if (isLast) {
            STORE((global long*)movedIndexes, given[k])
        } else {
            STORE(movedIndexes, given[k])
        }
#endif
    }
}

#elif defined(IS_sort_runs)

// On a CPU one kernel both counts and moves, and a row has so few segments that each adds up their counts itself.
KERNEL(sort_runs)
{
    for (long task = GLOBAL_ID * batch; task < min((GLOBAL_ID + 1) * batch, rows * segments); task++) {
        FIND_SEGMENT(task);
        long next[DIGITS];
#if defined(ALONE)
        for (int digit = 0; digit < DIGITS; digit++)
            next[digit] = 0;
        for (long x = 0; x < length; x++)
            next[DIGIT_OF(input[x])]++;
        for (long digit = DIGITS - 1, start = (row + 1) * length; digit >= 0; digit--)
            next[digit] = start -= next[digit];
#else
        if (isCounting) {
            // With four counters for each digit, equal neighbours do not wait for each other.
            uint found[DIGITS][4] = {{0}};
            for (long x = begin; x < end; x++)
                found[DIGIT_OF(input[x])][x & 3]++;
            NOT_VECTORISED
            for (int digit = 0; digit < DIGITS; digit++)
                counts[COUNT_AT(digit)] = found[digit][0] + found[digit][1] + found[digit][2] + found[digit][3];
            continue;
        }
        for (long digit = 0, start = row * length; digit < DIGITS; digit++) {
            global const COUNT* ofDigit = counts + (COUNT_AT(digit) - segment);
            long earlier = 0, all = 0;
            NOT_VECTORISED
            for (long other = 0; other < segments; other++) {
                earlier = other == segment ? all : earlier;
                all += ofDigit[other];
            }
            next[digit] = start + earlier;
            start += all;
        }
#endif
        for (long x = begin; x < end; x++) {
            const Key element = input[x];
            const long target = next[DIGIT_OF(element)]++;
            if (givesBits)
                moved[target] = element;
#if defined(INDEX)
            const INDEX index = shift == 0 ? x : indexes[row * length + x];
            if (isLast)
                ((global long*)movedIndexes)[target] = index;
            else
                movedIndexes[target] = index;
#endif
        }
    }
}

#endif
)CL"
