R"CL(
// A group finds the best k of a segment of a row, in order. It has at least 2k items, which take four neighbours in turn.
// The k items with the best elements hold all that is sought, so only their shares are read again.

INLINE bool precedes(Key key, uint place, Key otherKey, uint otherPlace)
{
    return (key < otherKey) | ((key == otherKey) & (place < otherPlace));
}

INLINE uint rank_among(local const Key* keys, local const uint* places, uint count)
{
    const Key key = keys[ITEM];
    const uint place = places[ITEM];
    uint rank = 0;
    for (uint other = 0; other < count; other++)
        rank += precedes(keys[other], places[other], key, place);
    return rank;
}

KERNEL(best_of_segments)
{
    local Key keys[GROUP], bits[GROUP], limitKey;
    local uint places[GROUP], chosen[GROUP], limitPlace, found;
    const long y = GROUP_ID / (uint)segments, segment = GROUP_ID - y * segments, begin = segment * run;
    const uint size = segment + 1 < segments ? run : length - begin, wanted = k;
    // Past the end the last element is read again, so that no load waits for a branch.
#define BITS_AT(at) BITS_OF(ELEMENT(begin + min((uint)(at), size - 1), y, 0))

    // The last place of four stands for them all.
    Key key = LAST_KEY, own = 0;
    uint place = 4 * ITEM + 3;
    for (uint first = 4 * ITEM; first < size; first += 4 * GROUP * QUADS) {
        Key read[4 * QUADS];
        UNROLLED
        for (uint at = 0; at < 4 * QUADS; at++)
            read[at] = BITS_AT(first + at / 4 * 4 * GROUP + at % 4);
        UNROLLED
        for (uint at = 0; at < 4 * QUADS; at += 4) {
            const Key best = min(min(key_of(read[at], flip), key_of(read[at + 1], flip)),
                                 min(key_of(read[at + 2], flip), key_of(read[at + 3], flip)));
            const bool isBetter = best < key && first + at * GROUP < size;
            key = isBetter ? best : key;
            place = isBetter ? first + at * GROUP + 3 : place;
        }
    }
    keys[ITEM] = key;
    places[ITEM] = place;
    barrier(CLK_LOCAL_MEM_FENCE);
    uint rank = rank_among(keys, places, GROUP);
    chosen[rank] = ITEM;

    // Nothing after the k-th of some candidates can be among the best. If more remain than fit, they give a closer limit.
    const uint candidates = (size + 4 * GROUP - 1) / (4 * GROUP) * 4 * wanted;
    uint count;
    do {
        if (rank == wanted - 1) {
            limitKey = key;
            limitPlace = place;
            found = 0;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint first = ITEM; first < candidates; first += 4 * GROUP) {
            Key read[4];
            uint from[4];
            UNROLLED
            for (uint at = 0; at < 4; at++) {
                const uint quad = first / 4 + at * (GROUP / 4), round = quad / wanted;
                from[at] = (round * GROUP + chosen[quad - round * wanted]) * 4 + ITEM % 4;
                read[at] = BITS_AT(from[at]);
            }
            UNROLLED
            for (uint at = 0; at < 4; at++) {
                const Key next = key_of(read[at], flip);
                const uint slot = from[at] < size && !precedes(limitKey, limitPlace, next, from[at]) ? atomic_inc(&found) : GROUP;
                if (slot < GROUP) {
                    keys[slot] = next;
                    bits[slot] = read[at];
                    places[slot] = from[at];
                }
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        count = found;
        // Too few remain only if the two readings have rounded differently. Then there is no limit.
        const bool isShort = count < wanted;
        rank = isShort ? ITEM : ITEM < count ? rank_among(keys, places, min(count, (uint)GROUP)) : GROUP;
        key = isShort ? LAST_KEY : keys[ITEM];
        place = isShort ? UINT_MAX : places[ITEM];
        own = bits[ITEM];
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (count < wanted || count > GROUP);

    if (rank < wanted) {
        values[GROUP_ID * k + rank] = own;
        indexes[GROUP_ID * k + rank] = hasEarlier ? earlier[y * length + begin + place] : begin + place;
    }
}
)CL"
