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

// Keeps the k first in order of `count` keys, as they lie. Returns a key that a later one must be below to join them.
static __attribute__((noinline)) Key prune(global Key* restrict keys, global uint* restrict places, long count, uint k)
{
    const long padded = count + 15 & -16;
    ROLLED
    for (long at = count; at < padded; at++)
        keys[at] = keys[0];
    Key low = LAST_KEY, high = 0;
    VECTORISED
    for (long at = 0; at < padded; at++) {
        low = keys[at] < low ? keys[at] : low;
        high = keys[at] > high ? keys[at] : high;
    }
    // Bisection finds the kth, by counting in vectors.
    const Key padding = keys[0];
    uint below = 0;
    while (low < high) {
        const Key middle = low + (Key)(high - low) / 2;
        uint within = padding <= middle ? count - padded : 0;
        VECTORISED
        for (long at = 0; at < padded; at++)
            within += keys[at] <= middle;
        below = within < k ? within : below;
        low = within < k ? middle + 1 : (within == k ? middle : low);
        high = within < k ? high : middle;
    }
    long kept = 0, ties = k - below;
    ROLLED
    for (long at = 0; at < count; at++) {
        const Key key = keys[at];
        keys[kept] = key;
        places[kept] = places[at];
        ties -= key == low;
        kept += (key < low) | ((key == low) & (ties >= 0));
    }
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
        for (long x = begin; x < end; x += 32) {
            const long width = min(end - x, 32L);
            global Key* next = keys + count;
            uint better = 0;
            SIDE_BY_SIDE
            for (long lane = 0; lane < width; lane++) {
                const Key key = key_of(BITS_OF(ELEMENT(x + lane, y, 0)), flip);
                next[lane] = key;
                better |= (uint)(key < bound) << (uint)lane;
            }
            if (!isBound) {
                for (int lane = 0; lane < 32; lane++)
                    places[count + lane] = (uint)(x - begin) + lane;
                count += width;
            }
            for (; better != 0; better &= better - 1) {
                const uint lane = 31 - clz(better & -better);
                keys[count] = next[lane];
                places[count++] = x - begin + lane;
            }
            if (count >= most || (x + 32 >= end && count > k)) {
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
