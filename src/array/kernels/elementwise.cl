R"CL(
// Computes every element. With a RESULT type it stores them: in C order, or where OTHER says if they are PLACED.

#if defined(PLACED)
#define PLACE_OF(x, y, z) OTHER(x, y, z)
#elif defined(INDEX)
#define PLACE_OF(x, y, z) (((z) * (INDEX)rows + (y)) * (INDEX)columns + (x))
#else
#define PLACE_OF(x, y, z) (((z) * rows + (y)) * columns + (x))
#endif
#if defined(RESULT)
#define DO_WITH(element, x, y, z) PUT(RESULT, result, PLACE_OF(x, y, z), element(x, y, z))
#else
#define DO_WITH(element, x, y, z) element(x, y, z)
#endif
#define DO(x, y, z) DO_WITH(ELEMENT, x, y, z)

#if defined(BY_FOURS)

// One row, of which each item takes four neighbours. With `|`, a compiler sees what they have in common.
KERNEL(elementwise)
{
    long x = GLOBAL_ID << 2;
    if (x + 4 <= columns) {
        const JOIN(RESULT_VALUE, 4) values =
            (JOIN(RESULT_VALUE, 4))((RESULT_VALUE)ELEMENT(x, 0, 0), (RESULT_VALUE)ELEMENT(x | 1, 0, 0),
                                    (RESULT_VALUE)ELEMENT(x | 2, 0, 0), (RESULT_VALUE)ELEMENT(x | 3, 0, 0));
        PUT_VECTOR(4, RESULT, result, x, values);
        return;
    }
#pragma unroll 1
    for (; x < columns; x++)
        DO(x, 0, 0);
}

#elif defined(ROWS_BY_FOURS)

// The same for several rows. Past the end of one its last element is read again, so that no load waits for a branch.
KERNEL(elementwise)
{
    const INDEX fours = (columns + 3) / 4, line = (INDEX)GLOBAL_ID / fours, x = ((INDEX)GLOBAL_ID - line * fours) * 4;
    const INDEX z = HAS_LAYERS ? line / (INDEX)rows : 0, y = line - z * (INDEX)rows;
    if (line >= (INDEX)lines)
        return;
    RESULT_VALUE values[4];
    UNROLLED
    for (uint k = 0; k < 4; k++)
        values[k] = ELEMENT(min(x + k, (INDEX)columns - 1), y, z);
    PUT_UP_TO_FOUR(PLACE_OF(x, y, z), (INDEX)columns - x, values)
}

#elif defined(TILE_WIDTH)

// A group computes its tile along y, as all the arrays lie, and stores it along x. Past the end the last element is read
// again, so that no load waits for a branch.
#define TILE_HEIGHT (GROUP * EACH / TILE_WIDTH)
#define PITCH (TILE_HEIGHT + (TILE_WIDTH < 32 ? 32 / TILE_WIDTH : 1))
#define FAST(length) (ITEM % (length) + k * GROUP % (length))
#define SLOW(length) (ITEM / (length) + k * GROUP / (length))
KERNEL(elementwise)
{
    local RESULT_VALUE tile[TILE_WIDTH * PITCH];
    const uint band = GROUP_ID / (uint)tilesAcross, z = band / (uint)tilesDown;
    const INDEX left = (INDEX)(GROUP_ID - band * (uint)tilesAcross) * TILE_WIDTH, top = (INDEX)(band - z * (uint)tilesDown) * TILE_HEIGHT;
    RESULT_VALUE values[EACH];
    UNROLLED
    for (uint k = 0; k < EACH; k++)
        values[k] = ELEMENT(min(left + SLOW(TILE_HEIGHT), (INDEX)columns - 1), min(top + FAST(TILE_HEIGHT), (INDEX)rows - 1), z);
    UNROLLED
    for (uint k = 0; k < EACH; k++)
        tile[SLOW(TILE_HEIGHT) * PITCH + FAST(TILE_HEIGHT)] = values[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        const INDEX x = left + FAST(TILE_WIDTH), y = top + SLOW(TILE_WIDTH);
        const long place = PLACE_OF(min(x, (INDEX)columns - 1), min(y, (INDEX)rows - 1), z);
        if (x < (INDEX)columns && y < (INDEX)rows)
            PUT(RESULT, result, place, tile[FAST(TILE_WIDTH) * PITCH + SLOW(TILE_WIDTH)]);
    }
}

#elif IN_GROUPS

// A group has a tile, 2^acrossBits items wide. Each item takes EACH elements, along x or else along y, so that several
// loads are under way. Neighbours go 2^nearBits along x and then down, so where an array lies along y they read that
// in order too, and the cache does the rest of a transposition.
KERNEL(elementwise)
{
    const uint band = GROUP_ID / (uint)tilesAcross, z = band / (uint)tilesDown;
    const uint itemsAcross = 1u << acrossBits, itemsDown = GROUP >> acrossBits, near = 1u << nearBits;
    const uint across = (ITEM & (near - 1)) + (ITEM >> popcount(near * itemsDown - 1)) * near;
    const uint down = (ITEM >> nearBits) & (itemsDown - 1);
    const INDEX firstX = (INDEX)(GROUP_ID - band * (uint)tilesAcross) * (itemsAcross * (ALONG_X ? EACH : 1)) + across;
    const INDEX firstY = (INDEX)(band - z * (uint)tilesDown) * (itemsDown * (ALONG_X ? 1 : EACH)) + down;
#define X (firstX + (ALONG_X ? k * itemsAcross : 0))
#define Y (firstY + (ALONG_X ? 0 : k * itemsDown))
#define IS_INSIDE (X < (INDEX)columns && Y < (INDEX)rows)
#if defined(RESULT) && EACH > 1
    // Past the end the last element is read again, so that no load waits for a branch.
    RESULT_VALUE values[EACH];
    UNROLLED
    for (uint k = 0; k < EACH; k++)
        values[k] = ELEMENT(min(X, (INDEX)columns - 1), min(Y, (INDEX)rows - 1), z);
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        const long place = PLACE_OF(min(X, (INDEX)columns - 1), min(Y, (INDEX)rows - 1), z);
        if (IS_INSIDE)
            PUT(RESULT, result, place, values[k]);
    }
#else
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        if (IS_INSIDE)
            DO(X, Y, z);
    }
#endif
}

#elif defined(CROSSES)

#if TURNS
typedef JOIN(RESULT, 4) __attribute__((aligned(1))) Four;

// Transposes four by four elements.
INLINE void turn_block(const RESULT* from, long pitch, global RESULT* to, long columns)
{
    const Four a = *(const Four*)from, b = *(const Four*)(from + pitch);
    const Four c = *(const Four*)(from + 2 * pitch), d = *(const Four*)(from + 3 * pitch);
    const Four lowAb = (Four)(a.lo, b.lo), lowCd = (Four)(c.lo, d.lo);
    const Four highAb = (Four)(a.hi, b.hi), highCd = (Four)(c.hi, d.hi);
    *(global Four*)to = (Four)(lowAb.even, lowCd.even);
    *(global Four*)(to + columns) = (Four)(lowAb.odd, lowCd.odd);
    *(global Four*)(to + 2 * columns) = (Four)(highAb.even, highCd.even);
    *(global Four*)(to + 3 * columns) = (Four)(highAb.odd, highCd.odd);
}
#endif

// A task is a tile, which is computed along y and stored along x. If it IS_ONE_RUN, y goes on through all its columns.
KERNEL(elementwise)
{
    RESULT_VALUE tile[TILE];
    for (long task = GLOBAL_ID * batch; task < min((GLOBAL_ID + 1) * batch, tasks); task++) {
        const long band = task / tilesAcross, z = band / tilesDown;
        const long left = task % tilesAcross * tileWidth, width = min(tileWidth, columns - left);
        const long top = band % tilesDown * tileHeight, height = min(tileHeight, rows - top);
        // An odd number of cache lines keeps a column of the tile in different sets of the cache.
        const long pitch = IS_ONE_RUN ? height : tileHeight + 16;
        for (long x = 0; x < (IS_ONE_RUN ? 1 : width); x++) {
            FOR_PREPARED(0, IS_ONE_RUN ? width * height : height, left + x, top + AT_LANE, z,
                         tile[x * pitch + AT_LANE] = PREPARED_ELEMENT_0(left + x, top + AT_LANE, z))
        }
#if FEW_COLUMNS && !defined(PLACED)
        // With their number in the code, they are interleaved in vectors.
        VECTORISED_BY(8)
        for (long y = 0; y < height; y++) {
            UNROLLED
            for (long x = 0; x < FEW_COLUMNS; x++)
                PUT(RESULT, result, (z * rows + top + y) * FEW_COLUMNS + x, tile[x * pitch + y]);
        }
#else
#if TURNS
        // The last block of each side overlaps the one before it.
        if (width >= 4 && height >= 4) {
            global RESULT* corner = result + PLACE_OF(left, top, z);
            const long apart = PLACE_OF(left, top + 1, z) - PLACE_OF(left, top, z);
            for (long next = 0; next < height; next += 4) {
                const long y = min(next, height - 4);
                ROLLED
                for (long x = 0; x < width - 4; x += 4)
                    turn_block(tile + x * pitch + y, pitch, corner + y * apart + x, apart);
                turn_block(tile + (width - 4) * pitch + y, pitch, corner + y * apart + width - 4, apart);
            }
            continue;
        }
#endif
        // A few columns are quicker stored one by one than as short rows.
        const long inRows = TURNS || width < 8 ? 0 : width;
        for (long y = 0; y < height && inRows != 0; y++) {
            _Pragma("clang loop vectorize(disable) unroll_count(4)")
            for (long x = 0; x < inRows; x++)
                PUT(RESULT, result, PLACE_OF(left + x, top + y, z), tile[x * pitch + y]);
        }
        for (long x = inRows; x < width; x++) {
            ROLLED
            for (long y = 0; y < height; y++)
                PUT(RESULT, result, PLACE_OF(left + x, top + y, z), tile[x * pitch + y]);
        }
#endif
    }
}

#else

KERNEL(elementwise)
{
    long at = GLOBAL_ID * run;
    const long end = min(at + run, columns * rows);
    for (long y = at / columns; at < end; y++) {
        const long row = y * columns, start = at - row, stop = min(columns, end - row);
        FOR_PREPARED(0, stop - start, start + AT_LANE, y, 0, DO_WITH(PREPARED_ELEMENT_0, start + AT_LANE, y, 0))
        at = row + stop;
    }
}

#endif
)CL"
