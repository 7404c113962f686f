R"CL(
// The two steps of finding the best k of each row. They lie in the k chunks that have the best elements of all chunks.

#if defined(IS_best_of_chunks)

DEFINE_OF_LANE(key_of_lane, Key)

// The first key of each chunk, in order. A team of items shares a chunk.
KERNEL(best_of_chunks)
{
#if IN_GROUPS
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
#else
    const long first = GLOBAL_ID * batch;
    for (long task = first; task < min(first + batch, rows * chunks); task++) {
        const long y = task / chunks, begin = (task - y * chunks) * size, end = min(length, begin + size);
        Key best = LAST_KEY;
        SIDE_BY_SIDE
        for (long x = begin; x < end; x++) {
            const Key key = key_of(BITS_OF(ELEMENT(x, y, 0)), flip);
            best = key < best ? key : best;
        }
        bests[task] = best;
    }
#endif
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
