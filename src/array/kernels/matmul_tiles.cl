R"CL(
// What the kernels share in which a group has a tile of HEIGHT by WIDTH results. The sides come from PACKED panels, or
// else straight from LEFT and RIGHT.

#define READ_Left LEFT
#define READ_Right RIGHT

// Returns how far down and across a tile lies. Tiles go down the columns of a strip, so that those which run at once
// share both sides in the cache. With UPPER_ONLY, they go down each column as far as the diagonal.
#define STRIP 16u
INLINE uint2 place_of_tile(uint tile, uint tilesDown, uint tilesAcross, uint height, uint width)
{
#if defined(UPPER_ONLY)
    uint across = 0;
    for (uint down; across + 1 < tilesAcross && tile >= (down = ((across + 1) * width - 1) / height + 1); across++)
        tile -= down;
    return (uint2)(tile, across);
#else
    const uint top = tile / (STRIP * tilesAcross) * STRIP, ofStrip = min(tilesDown - top, STRIP), inStrip = tile - top * tilesAcross;
    return (uint2)(top + inStrip % ofStrip, inStrip / ofStrip);
#endif
}

// Declares what says where a task's tile lies, and which span of the depth it has.
#define FIND_TILE(task) \
    const uint tilesAcross = (columns + WIDTH - 1) / WIDTH, part = (task) / (uint)tiles, matrix = part / (uint)splits; \
    const uint2 tile = place_of_tile((task) % (uint)tiles, (rows + HEIGHT - 1) / HEIGHT, tilesAcross, HEIGHT, WIDTH); \
    const uint tileDown = tile.x, tileAcross = tile.y; \
    const uint matrixOfLeft = matrix * (uint)leftStride, matrixOfRight = matrix * (uint)rightStride; \
    const long begin = part % (uint)splits * splitDepth, end = min(begin + splitDepth, depth); \
    const INDEX firstOfLeft = (INDEX)tileDown * HEIGHT, firstOfRight = (INDEX)tileAcross * WIDTH; \
    const INDEX lastOfLeft = rows - 1, lastOfRight = columns - 1;
)CL"
