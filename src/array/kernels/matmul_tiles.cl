R"CL(
// What the kernels share in which a group has a tile of HEIGHT by WIDTH results. The sides come from PACKED panels, or
// else straight from LEFT and RIGHT.

#define READ_Left LEFT
#define READ_Right RIGHT

// Declares what says where a task's tile lies, and which span of the depth it has. Tiles go down the columns of a
// strip, so that those which run at once share both sides in the cache.
#define STRIP 16u
#define FIND_TILE(task) \
    const uint tilesAcross = (columns + WIDTH - 1) / WIDTH, tilesDown = (rows + HEIGHT - 1) / HEIGHT; \
    const uint tile = (task) % (tilesAcross * tilesDown), part = (task) / (tilesAcross * tilesDown); \
    const uint top = tile / (STRIP * tilesAcross) * STRIP, ofStrip = min(tilesDown - top, STRIP), inStrip = tile - top * tilesAcross; \
    const uint tileDown = top + inStrip % ofStrip, tileAcross = inStrip / ofStrip, matrix = part / (uint)splits; \
    const uint matrixOfLeft = matrix * (uint)leftStride, matrixOfRight = matrix * (uint)rightStride; \
    const long begin = part % (uint)splits * splitDepth, end = min(begin + splitDepth, depth); \
    const INDEX firstOfLeft = (INDEX)tileDown * HEIGHT, firstOfRight = (INDEX)tileAcross * WIDTH; \
    const INDEX lastOfLeft = rows - 1, lastOfRight = columns - 1;
)CL"
