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

#if defined(RESULT) && RESULT_IS_HALF
#define PUT_TWO(row, x, a, b) vstorea_half2_rte((float2)(a, b), 0, (row) + (x))
#else
#define PUT_TWO(row, x, a, b) *(global JOIN(RESULT, 2)*)((row) + (x)) = (JOIN(RESULT, 2))(a, b)
#endif

// Stores those of four results, from a column that is a multiple of four, which the row has.
#define PUT_UP_TO_FOUR(row, x, values) \
    if (columns % 4 == 2) { \
        UNROLLED for (uint each = 0; each < 4; each += 2) { \
            if ((x) + each < (INDEX)columns) \
                PUT_TWO(row, (x) + each, (values)[each], (values)[each + 1]); \
        } \
    } else if (columns % 4 != 0) { \
        UNROLLED for (uint each = 0; each < 4; each++) { \
            if ((x) + each < (INDEX)columns) \
                PUT(RESULT, row, (x) + each, (values)[each]); \
        } \
    } else if ((x) < (INDEX)columns) { \
        PUT_FOUR(RESULT, row, x, (JOIN(RESULT_VALUE, 4))((values)[0], (values)[1], (values)[2], (values)[3])); \
    }

#if IN_WORD == 2
INLINE uint two_halves(float low, float high)
{
    uint both;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(both) : "f"(high), "f"(low));
    return both;
}
#endif
)CL"
