R"CL(
// Sorts whole rows within a group, with a bitonic network. An item keeps EACH neighbours in its registers, and a row has
// room for a power of two of them. What is sorted is a key, and with INDEXED the element's place below that.

#if defined(SORTED)
typedef SORTED Item;
#define LAST_ITEM (~(Item)0)
#define ITEM_OF(key, place) ((Item)(key) << (uint)roomBits | (place))
#define PLACE_IN(item) PLACE((uint)(item))
#define one_of(isGreater, one, other) ((isGreater) ? max(one, other) : min(one, other))
#define TILE(slots) local Item tile[slots]
#define ITEM_AT(slot) tile[slot]
#define PUT_ITEM(slot, item) tile[slot] = (item)
#else
// Where the two do not fit 64 bits: the key's halves, and the place. Mesa 25 miscompiles a struct of them.
typedef uint3 Item;
#define LAST_ITEM ((Item)(~0u))
#define ITEM_OF(key, place) ((Item)((uint)((ulong)(key) >> 32), (uint)(key), place))
#define PLACE_IN(item) (item).z
#define TILE(slots) local uint tile[3 * (slots)]
#define ITEM_AT(slot) ((Item)(tile[3 * (slot)], tile[3 * (slot) + 1], tile[3 * (slot) + 2]))
#define PUT_ITEM(slot, item) (tile[3 * (slot)] = (item).x, tile[3 * (slot) + 1] = (item).y, tile[3 * (slot) + 2] = (item).z)
INLINE Item one_of(bool isGreater, Item one, Item other)
{
    const ulong key = upsample(one.x, one.y), otherKey = upsample(other.x, other.y);
    const bool isOther = ((key < otherKey) | ((key == otherKey) & (one.z < other.z))) == isGreater;
    return (Item)(isOther ? other.x : one.x, isOther ? other.y : one.y, isOther ? other.z : one.z);
}
#endif
#define EACH_OF(count) UNROLLED for (uint k = 0; k < count; k++)
// The odd pitch keeps both an item's neighbours and those of a row on different banks.
#define SLOT(item, k) ((k) * (GROUP + 1) + (item))
#define SLOT_OF(at) SLOT((at) / EACH, (at) % EACH)
#if defined(INFINITE_BITS)
#define LEAST 0
#else
#define LEAST least
#endif
#if defined(INFINITE_BITS) && !defined(INDEXED)
// Zeros have one key though their bits differ, and so have NaNs.
#define LOSES_BITS(key) ((key) == TOP_BIT || (key) == LAST_KEY)
#endif

// Puts the lesser first, of each pair whose numbers differ in these bits.
#define EXCHANGE_WITHIN(differing) EACH_OF(EACH) { \
    const Item one = own[k], other = own[k ^ (differing)]; \
    if (k < (k ^ (differing))) { \
        own[k] = one_of(false, one, other); \
        own[k ^ (differing)] = one_of(true, one, other); \
    } }

KERNEL(sort_in_group)
{
    TILE(EACH * (GROUP + 1));
    local ulong counts[GROUP];
    local uint hasLost;
    const uint room = 1u << roomBits, team = room / EACH, size = length;
    const long firstRow = (long)GROUP_ID * (GROUP / team);
    const uint rowsHere = min(rows - firstRow, (long)(GROUP / team));
    source += offset + firstRow * length;
    sorted += givesBits ? firstRow * length : 0;
#if defined(INDEXED)
    indexes += firstRow * length;
#endif
#define PLACE(at) ((at) & (room - 1))
#define POSITION(at) ((at) - ((at) >> (uint)roomBits) * (room - size))
#define EXISTS(at) ((at) < rowsHere * room && PLACE(at) < size)

    Key given[EACH];
    Item own[EACH];
    EACH_OF(EACH)
        given[k] = EXISTS(k * GROUP + ITEM) ? source[POSITION(k * GROUP + ITEM)] : 0;
    EACH_OF(EACH) {
        const uint at = k * GROUP + ITEM;
#if defined(INDEXED)
        own[k] = EXISTS(at) ? ITEM_OF((Key)(key_of(given[k], flip) - LEAST), PLACE(at)) : LAST_ITEM;
#else
        own[k] = EXISTS(at) ? (Key)(key_of(given[k], flip) - LEAST) : LAST_ITEM;
#endif
    }
    if (ITEM == 0)
        hasLost = 0;
    EACH_OF(EACH)
        PUT_ITEM(SLOT_OF(k * GROUP + ITEM), own[k]);
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_OF(EACH)
        own[k] = ITEM_AT(SLOT(ITEM, k));

    UNROLLED
    for (uint merged = 2; merged < EACH; merged *= 2) {
        EXCHANGE_WITHIN(merged - 1)
        UNROLLED
        for (uint step = EACH / 4; step > 0; step /= 2) {
            if (step <= merged / 4)
                EXCHANGE_WITHIN(step)
        }
    }
    EXCHANGE_WITHIN(EACH - 1)

    // A merge of two runs of items begins with one of them mirrored, and ends within each item.
#pragma unroll 1
    for (uint merged = 1, step = 0;;) {
        if (step == 0) {
            UNROLLED
            for (uint within = EACH / 4; within > 0; within /= 2)
                EXCHANGE_WITHIN(within)
            step = merged;
            merged *= 2;
        }
        EACH_OF(EACH)
            PUT_ITEM(SLOT(ITEM, k), own[k]);
        barrier(CLK_LOCAL_MEM_FENCE);
        if (merged > team)
            break;
        const bool mirrors = 2 * step == merged, isUpper = (ITEM & step) != 0;
        const int first = mirrors ? SLOT(ITEM ^ (merged - 1), EACH - 1) : ITEM ^ step, pitch = mirrors ? -SLOT(0, 1) : SLOT(0, 1);
        EACH_OF(EACH) {
            const Item other = ITEM_AT(first + (int)k * pitch);
            own[k] = one_of(isUpper, own[k], other);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        step /= 2;
        if (step == 0)
            EXCHANGE_WITHIN(EACH / 2)
    }

    bool loses = false;
    UNROLLED_BY(4)
    for (uint k = 0; k < EACH; k++) {
        const uint at = k * GROUP + ITEM;
        const Item item = ITEM_AT(SLOT_OF(at));
#if defined(INDEXED)
        if (EXISTS(at))
            indexes[POSITION(at)] = PLACE_IN(item);
        if (EXISTS(at) && givesBits)
            sorted[POSITION(at)] = source[POSITION(at) - PLACE(at) + PLACE_IN(item)];
#elif defined(LOSES_BITS)
        loses |= EXISTS(at) && LOSES_BITS(item);
        if (EXISTS(at) && !LOSES_BITS(item))
            sorted[POSITION(at)] = bits_of_key(item, flip);
#else
        if (EXISTS(at))
            sorted[POSITION(at)] = bits_of_key(item + least, flip);
#endif
    }

#if defined(LOSES_BITS)
    // Those go to their places in the order in which they came. Each item counts, in 16 bits each, how many of its
    // elements come before zero, are zero and are NaN.
    if (loses)
        atomic_or(&hasLost, 1);
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint first = POSITION(ITEM * EACH), row = first - PLACE(ITEM * EACH);
    uint less = 0, zeros = 0, nans = 0;
#pragma unroll 1
    for (uint k = 0; k < EACH && hasLost && EXISTS(ITEM * EACH + k); k++) {
        const Key key = key_of(source[first + k], flip);
        less += key < TOP_BIT;
        zeros |= (uint)(key == TOP_BIT) << k;
        nans |= (uint)(key == LAST_KEY) << k;
    }
    counts[ITEM] = upsample(less, popcount(zeros) << 16 | popcount(nans));
    barrier(CLK_LOCAL_MEM_FENCE);
    if ((zeros | nans) != 0) {
        ulong before = 0, all = 0;
        for (uint item = ITEM & ~(team - 1), end = item + team; item < end; item++) {
            before = item == ITEM ? all : before;
            all += counts[item];
        }
        uint zero = (all >> 32) + (ushort)(before >> 16), nan = size - (ushort)all + (ushort)before;
#pragma unroll 1
        for (uint k = 0; k < EACH; k++) {
            if ((zeros | nans) >> k & 1)
                sorted[row + (zeros >> k & 1 ? zero++ : nan++)] = source[first + k];
        }
    }
#endif
}
)CL"
