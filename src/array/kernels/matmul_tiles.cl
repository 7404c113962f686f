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

// Stores those of four results, from a column that is a multiple of four, which row y has. Few wide stores are far quicker
// than many narrow ones, so it takes the widest that the row's start allows.
#define PUT_TWO(at, values, each) PUT_VECTOR(2, RESULT, result, at + each, (JOIN(RESULT_VALUE, 2))((values)[each], (values)[each + 1]))
#define PUT_UP_TO_FOUR(x, y, values) { \
    const long first = (y) * columns + (x); \
    if ((x) + 4 > (INDEX)columns) { \
        UNROLLED for (uint each = 0; each < 3; each++) { \
            if ((x) + each < (INDEX)columns) \
                PUT(RESULT, result, first + each, (values)[each]); \
        } \
    } else if ((first & 3) == 0) { \
        PUT_VECTOR(4, RESULT, result, first, (JOIN(RESULT_VALUE, 4))((values)[0], (values)[1], (values)[2], (values)[3])); \
    } else if ((first & 1) == 0) { \
        PUT_TWO(first, values, 0); \
        PUT_TWO(first, values, 2); \
    } else { \
        PUT(RESULT, result, first, (values)[0]); \
        PUT_TWO(first, values, 1); \
        PUT(RESULT, result, first + 3, (values)[3]); \
    } }
)CL"
