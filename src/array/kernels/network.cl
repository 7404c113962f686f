R"CL(
// Sorts on the cores of a CPU with a bitonic network, eight items to a vector. Every exchange puts the lesser item
// first, so the vectors that a row lacks to a power of two need no memory.
//
// An item is a number of the type SORTED. It holds a key, and with INDEXED the element's place below that, which makes
// the order stable. With AS_THEY_ARE it is the float itself. A row has `room` for whole tiles, or shares one.

typedef SORTED Item;
typedef JOIN(SORTED, 8) Vector;
typedef WORD Word;
typedef JOIN(MASK, 8) Mask;
#define ITEM_OF(word) JOIN(as_, SORTED)((Word)(word))
#define WORD_OF(item) JOIN(as_, WORD)(item)
#define LAST_ITEM ITEM_OF(LAST_WORD)
#define TILE 8
// So many vectors stay in the first cache.
#define NEAR (16384 / (long)sizeof(Vector))
#define EACH_OF(count) UNROLLED for (int k = 0; k < count; k++)

#define EXCHANGE(a, b) { const Vector one = a, other = b; a = one < other ? one : other; b = one < other ? other : one; }
#define EXCHANGE_LANES(v, order, step) { \
    Vector low = v, high = v.order; \
    EXCHANGE(low, high) \
    v = ((Mask)(0, 1, 2, 3, 4, 5, 6, 7) & step) != 0 ? high : low; }
// The last three steps of a merge, within each of two vectors. Their lanes are dealt out so that none is idle.
#define MERGE_LANES(a, b) { \
    Vector x = (Vector)(a.lo, b.lo), y = (Vector)(a.hi, b.hi); \
    EXCHANGE(x, y) \
    a = (Vector)(x.s01, y.s01, x.s45, y.s45), b = (Vector)(x.s23, y.s23, x.s67, y.s67); \
    EXCHANGE(a, b) \
    x.even = a.even, x.odd = b.even, y.even = a.odd, y.odd = b.odd; \
    EXCHANGE(x, y) \
    a.even = x.lo, a.odd = y.lo, b.even = x.hi, b.odd = y.hi; }
// The kth vector of those that are first in their pair.
#define FIRST(step) (k + (k & -step))
#define HALVE(step) EACH_OF(4) EXCHANGE(v[FIRST(step)], v[FIRST(step) + step])
// Two sorted runs are merged by first meeting from their ends. The second may stay reversed within its vectors.
#define MIRROR(step) EACH_OF(4) { \
    v[FIRST(step) ^ (2 * step - 1)] = v[FIRST(step) ^ (2 * step - 1)].s76543210; \
    EXCHANGE(v[FIRST(step)], v[FIRST(step) ^ (2 * step - 1)]) }

// Makes sorted runs of `span` vectors within a tile, from runs of `from` / 2. Past a tile it only ends a merge.
INLINE void merge_in_tile(global Vector* tile, long from, long span)
{
    Vector v[TILE];
    EACH_OF(TILE) v[k] = tile[k];
    ROLLED
    for (; from <= span; from *= 2) {
        if (from > 8) {
            HALVE(4) HALVE(2) HALVE(1)
        } else if (from == 8) {
            MIRROR(4) HALVE(2) HALVE(1)
        } else if (from == 4) {
            MIRROR(2) HALVE(1)
        } else {
            MIRROR(1)
        }
        EACH_OF(TILE / 2) MERGE_LANES(v[2 * k], v[2 * k + 1])
    }
    EACH_OF(TILE) tile[k] = v[k];
}

// A pass over runs of `span` vectors takes up to three steps, and leaves runs of a power of eight to the next.
INLINE long span_after(long span)
{
    return 1L << (62 - clz(span)) / 3 * 3;
}

// Takes the columns from `first` to `end` of one run, which has eight lines and `count` vectors in memory.
APART void pass(global Vector* run, long count, long span, int mirrors, long first, long end)
{
    const long line = span / 8, left = span_after(span);
    ROLLED
    for (long column = first; column < end; column++) {
        const long mirrored = mirrors ? line - 1 - column : column;
#define AT (k * line + (k < 4 ? column : mirrored))
        Vector v[8];
        if (count >= span) {
            EACH_OF(8) v[k] = run[AT];
        } else {
            EACH_OF(8) v[k] = AT < count ? run[AT] : (Vector)LAST_ITEM;
        }
        if (mirrors) {
            MIRROR(4)
        } else {
            HALVE(4)
        }
        if (left <= 2 * line) {
            HALVE(2)
        }
        if (left <= line) {
            HALVE(1)
        }
        if (count >= span) {
            EACH_OF(8) run[AT] = v[k];
        } else {
            EACH_OF(8) if (AT < count) run[AT] = v[k];
        }
    }
}

APART void merge_in_tiles(global Vector* vectors, long count, long from, long span)
{
    ROLLED
    for (long at = 0; at < count; at += TILE)
        merge_in_tile(vectors + at, from, span);
}

// Goes from runs of `from` / 2 vectors to runs of `span`. Each pass is put off until the next needs its results, which
// are then in the cache.
APART void merge(global Vector* vectors, long count, long from, long span, int mirrors)
{
    for (; from <= span; from = max(2 * from, 2L * TILE)) {
        for (long near = 0; near < count; near += NEAR) {
            const long end = min(near + NEAR, count);
            for (long part = from; part > TILE; part = span_after(part)) {
                for (long at = near; at < end && (at & (part - 1)) == 0; at += part)
                    pass(vectors + at, count - at, part, mirrors && part == from, 0, part >> 3);
            }
            merge_in_tiles(vectors + near, end - near, from, from > TILE ? from : min(span, (long)TILE));
        }
    }
}

#if defined(ASK_FOR_VECTORS)
#define BY_EIGHT _Pragma("clang loop vectorize_width(8) interleave_count(1) unroll(disable)")
#else
#define BY_EIGHT
#endif
#define SIZE_OF(bits) ((Key)((bits) & (Key)~TOP_BIT))
typedef struct { Key flip, least; uint placeBits, droppedBits; } Packing;
#define KEY_OF(bits) ((Word)(Key)(key_of(bits, packing.flip) - packing.least))
#define WITH_PLACE(word, place) ITEM_OF(((word) << packing.placeBits | (Word)(place)) + FIRST_WORD)

#if defined(INDEXED)
typedef long Written;
#define PACKED(bits, place) WITH_PLACE(KEY_OF(bits) >> packing.droppedBits, place)
#define UNPACKED(item) (WORD_OF(item) & (((Word)1 << packing.placeBits) - 1))
#elif defined(AS_THEY_ARE)
typedef Key Written;
#define PACKED(bits, place) (SIZE_OF(bits) > INFINITE_BITS ? LAST_ITEM : ITEM_OF((bits) ^ packing.flip))
#define UNPACKED(item) (WORD_OF(item) ^ packing.flip)
#else
typedef Key Written;
#define PACKED(bits, place) ITEM_OF(KEY_OF(bits) + FIRST_WORD)
#define UNPACKED(item) bits_of_key((Key)(WORD_OF(item) - FIRST_WORD) + packing.least, packing.flip)
#endif

#if defined(DROPS_BITS)
// Sorts each run of items that tie only because their keys were cut short, by the bits that were dropped.
APART void break_ties(global Item* items, global const Key* row, long length, Packing packing)
{
    for (long first = 0, end = 1; end < length; first = end++) {
        while (end < length && (WORD_OF(items[first]) ^ WORD_OF(items[end])) >> packing.placeBits == 0)
            end++;
        if (end - first == 1)
            continue;
        ROLLED
        for (long at = first; at < end; at++) {
            const Word place = UNPACKED(items[at]);
            items[at] = WITH_PLACE(KEY_OF(row[place]) & (((Word)1 << packing.droppedBits) - 1), place);
        }
        // Shell's sort.
        for (long gap = end - first; gap > 1;) {
            gap = gap < 5 ? 1 : gap * 3 / 8 | 1;
            for (long at = first + gap; at < end; at++) {
                const Item item = items[at];
                long to = at;
                for (; to - gap >= first && item < items[to - gap]; to -= gap)
                    items[to] = items[to - gap];
                items[to] = item;
            }
        }
    }
}
#endif

#if defined(INFINITE_BITS) && !defined(INDEXED)
#define MAY_DIFFER(bits) (((bits) == TOP_BIT) | (SIZE_OF(bits) > INFINITE_BITS))

// Zeros are equal though their bits differ, and so are NaNs. This puts them back in the order in which they came.
APART void restore_equals(global Key* sorted, global const Key* row, long length, Key flip)
{
    long zero = 0, nan = length;
    ROLLED
    for (long x = 0; x < length; x++) {
        zero += key_of(row[x], flip) < TOP_BIT;
        nan -= SIZE_OF(row[x]) > INFINITE_BITS;
    }
    ROLLED
    for (long x = 0; x < length; x++) {
        if (SIZE_OF(row[x]) == 0)
            sorted[zero++] = row[x];
        else if (SIZE_OF(row[x]) > INFINITE_BITS)
            sorted[nan++] = row[x];
    }
}
#else
#define MAY_DIFFER(bits) 0
#endif

// Returns whether restore_equals() is needed. Where another row follows, `reach` goes on to a whole vector.
APART int read_row(global Item* restrict items, global const Key* restrict row, uint begin, uint filled, uint reach, Packing packing)
{
    Key differ = 0;
    BY_EIGHT
    for (ulong x = 0; x < reach; x++) {
        const Key bits = row[x];
        const Item item = PACKED(bits, begin + (uint)x);
        items[x] = (int)x < (int)filled ? item : LAST_ITEM;
        differ |= MAY_DIFFER(bits);
    }
    return differ != 0;
}

APART void sort_lanes(global Vector* vectors, long count)
{
    ROLLED
    for (long at = 0; at < count; at++) {
        Vector v = vectors[at];
        EXCHANGE_LANES(v, s10325476, 1)
        EXCHANGE_LANES(v, s32107654, 2) EXCHANGE_LANES(v, s10325476, 1)
        EXCHANGE_LANES(v, s76543210, 4) EXCHANGE_LANES(v, s23016745, 2) EXCHANGE_LANES(v, s10325476, 1)
        vectors[at] = v;
    }
}

APART void write_row(global Written* restrict row, global const Item* restrict items, long reach, Packing packing)
{
    BY_EIGHT
    for (long x = 0; x < reach; x++)
        row[x] = UNPACKED(items[x]);
}

#define REACH(y) ((height - (y)) * filled >= (filled + 7 & -8) ? filled + 7 & -8 : filled)

// A task has a `block` of the items of a row, or so many whole rows `together`. It does the `stages` that are asked for.
KERNEL(sort_by_network)
{
    const Packing packing = {flip, least, placeBits, droppedBits};
    ROLLED
    for (long task = GLOBAL_ID * batch; task < min((GLOBAL_ID + 1) * batch, tasks); task++) {
        const long top = task / blocks * together, height = min(together, rows - top), begin = task % blocks * block;
        const long width = min(block, room - begin), filled = min(block, length - begin);
        global const Key* input = source + (offset + top * length);
        global Item* items = scratch + (blocks > 1 ? top * room + begin : GLOBAL_ID * together * room);
        global Vector* vectors = (global Vector*)items;
        const long count = (height * width + 8 * TILE - 1) >> 6 << 3;
        if (stages & CROSSES) {
            // The blocks of a run share its columns.
            const long start = begin & -8 * span, inRun = min(room - start, 8 * span), own = (begin - start) / block;
            const long share = (span >> 3) / ((inRun + block - 1) / block) + 1;
            pass((global Vector*)(items - begin + start), inRun >> 3, span, mirrors, own * share, min((own + 1) * share, span >> 3));
        }
        if (stages & READS) {
            ROLLED
            for (long at = height > 1 ? 0 : filled >> 3; at < count; at++)
                vectors[at] = LAST_ITEM;
            int differ = 0;
            ROLLED
            for (long y = 0; y < height; y++)
                differ |= read_row(items + y * width, input + y * length + begin, begin, filled, REACH(y), packing);
            differs[task] = differ;
            sort_lanes(vectors, count);
        }
        if (stages & MERGES)
            merge(vectors, count, stages & READS ? 2 : span, span, stages & READS);
        ROLLED
        for (long y = 0; y < (stages & WRITES ? height : 0); y++) {
            const long first = (top + y) * length + begin;
#if defined(DROPS_BITS)
            break_ties(items + y * width, input + y * length, length, packing);
#endif
#if defined(INDEXED)
            write_row(indexes + first, items + y * width, REACH(y), packing);
            ROLLED
            for (long x = first; x < first + filled * givesBits; x++)
                sorted[x] = input[y * length + indexes[x]];
#else
            write_row(sorted + first, items + y * width, REACH(y), packing);
#endif
        }
#if defined(INFINITE_BITS) && !defined(INDEXED)
        int differ = 0;
        ROLLED
        for (long other = 0; other < (stages & RESTORES && begin == 0 ? blocks : 0); other++)
            differ |= differs[task + other];
        ROLLED
        for (long y = 0; y < (differ ? height : 0); y++)
            restore_equals(sorted + (top + y) * length, input + y * length, length, flip);
#endif
    }
}
)CL"
