R"CL(
// Finding the best k of each row. For a GPU, they lie in the k chunks that have the best elements of all chunks. A core
// goes through the row, and keeps what beats the kth best so far.

#if defined(IS_best_of_chunks)

DEFINE_OF_LANE(key_of_lane, Key)

// The first key of each chunk, in order. A team of items shares a chunk.
KERNEL(best_of_chunks)
{
    local uint room[GROUP];
    const int team = teamItems, member = ITEM & (team - 1);
    const long task = GLOBAL_ID >> popcount(team - 1), y = task / chunks, begin = (task - y * chunks) * size;
    const long end = y < rows ? min(length, begin + size) : 0;
    Key best = LAST_KEY;
    for (long x = begin + member; x < end; x += team * ITEMS) {
        const int left = end - x;
        Key bits[ITEMS];
        // What lies past the end is made up for by the first once more.
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            bits[k] = BITS_OF(ELEMENT(x + (k * team < left ? k * team : 0), y, 0));
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            best = min(best, key_of(bits[k], flip));
    }
    for (uint step = 1; step < team; step *= 2)
        best = min(best, key_of_lane(best, LANE ^ step, room));
    if (member == 0 && y < rows)
        bests[task] = best;
}

#elif defined(IS_sift_runs)

#define LANES 16

// Of the candidates from `kept` to `count`, keeps those below `bound` and the first `ties` at it. Returns the new count.
APART long keep(global Key* restrict keys, global uint* restrict places, long kept, long count, Key bound, long ties)
{
    ROLLED
    for (long first = kept; first < count; first += 32) {
        uint within = 0;
        VECTORISED
        for (uint lane = 0; lane < 32; lane++)
            within |= keys[first + lane] <= bound ? 1u << lane : 0;
        for (within &= ~0u >> max(first + 32 - count, 0L); within != 0; within &= within - 1) {
            const long at = first + popcount(~within & (within - 1));
            const Key key = keys[at];
            keys[kept] = key;
            places[kept] = places[at];
            ties -= key == bound;
            kept += (key < bound) | (ties >= 0);
        }
    }
    return kept;
}

// Keeps the k first in order of `count` candidates. Returns a key that a later one must be below to join them.
APART Key prune(global Key* restrict keys, global uint* restrict places, long count, uint k)
{
    Key leasts[LANES], low = LAST_KEY, high = 0;
    for (int lane = 0; lane < LANES; lane++)
        keys[count + lane] = leasts[lane] = LAST_KEY;
    ROLLED
    for (long first = 0; first < count; first += LANES) {
        VECTORISED
        for (int lane = 0; lane < LANES; lane++)
            leasts[lane] = keys[first + lane] < leasts[lane] ? keys[first + lane] : leasts[lane];
    }
    // The kth of the lanes' least keys is no less than the kth of all, and often that very one.
    uint ranks[LANES] = {0};
    ROLLED
    for (int other = 0; other < LANES; other++) {
        VECTORISED
        for (int lane = 0; lane < LANES; lane++)
            ranks[lane] += leasts[other] < leasts[lane];
    }
    VECTORISED
    for (int lane = 0; lane < LANES; lane++) {
        const Key early = ranks[lane] < k ? leasts[lane] : 0;
        low = leasts[lane] < low ? leasts[lane] : low;
        high = early > high ? early : high;
    }
    VECTORISED
    for (long at = 0; at < (k > LANES ? count : 0); at++)
        high = keys[at] > high ? keys[at] : high;
    // Bisection finds it, by counting in vectors.
    uint below = 0;
    for (Key middle = high - 1; low < high; middle = low + (Key)(high - low) / 2) {
        uint within = 0;
        VECTORISED
        for (long at = 0; at < (count + LANES - 1 & -LANES); at++)
            within += keys[at] <= middle;
        below = within < k ? within : below;
        low = within < k ? middle + 1 : (within == k ? middle : low);
        high = within < k ? high : middle;
    }
    keep(keys, places, 0, count, low, k - below);
    return low;
}

// Writes the best k of each segment of a row, in the order of their places. The candidates are pruned at `most`.
KERNEL(sift_runs)
{
    global Key* keys = spareKeys + GLOBAL_ID * room;
    global uint* places = sparePlaces + GLOBAL_ID * room;
    ROLLED
    for (long task = GLOBAL_ID * batch; task < min((GLOBAL_ID + 1) * batch, tasks); task++) {
        const long y = task / segments, begin = (task - y * segments) * run;
        const long end = task + 1 == (y + 1) * segments ? length : begin + run;
        long count = 0;
        bool isBound = false;
        Key bound = 0;
        ROLLED
        for (long x = begin; x < end; x += BLOCK) {
            const long width = min(end - x, (long)BLOCK);
            Key least = LAST_KEY;
#if IS_STRAIGHT
            VECTORISED_BY(BLOCK / 16)
#endif
            for (long lane = 0; lane < width; lane++) {
                const Key key = key_of(BITS_OF(ELEMENT(x + lane, y, 0)), flip);
                keys[count + lane] = key;
                least = key < least ? key : least;
            }
            if (!isBound || least < bound) {
                VECTORISED
                for (int lane = 0; lane < (width + 15 & -16); lane++)
                    places[count + lane] = (uint)(x - begin) + lane;
                count = isBound ? keep(keys, places, count, count + width, bound, 0) : count + width;
            }
            if (count >= most || (x + BLOCK >= end && count > k)) {
                bound = prune(keys, places, count, k);
                isBound = true;
                count = k;
            }
        }
        ROLLED
        for (long at = 0; at < k; at++) {
            bestKeys[task * k + at] = keys[at];
            bestPlaces[task * k + at] = begin + places[at];
        }
    }
}

#else

// The elements of the `chosen` chunks, k of each row, as keys or as they are. A chunk has 2 ** sizeBits of them.
KERNEL(read_chunks)
{
    const long first = GLOBAL_ID * batch;
    for (long at = first; at < min(first + batch, count); at++) {
        const long slot = at >> sizeBits, x = (chosen[slot] << sizeBits) + (at - (slot << sizeBits));
        const Key bits = BITS_OF(ELEMENT(min(x, length - 1), slot / k, 0));
        result[at] = x >= length ? LAST_KEY : givesKeys ? key_of(bits, flip) : bits;
    }
}

#endif
)CL"
