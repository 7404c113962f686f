R"CL(
// What the kernels share in which a group has a tile of HEIGHT by WIDTH results. The sides come from PACKED panels, or
// else straight from LEFT and RIGHT.

#define READ_Left LEFT
#define READ_Right RIGHT

// Declares what says where a task's tile lies, and which span of the depth it has.
#define FIND_TILE(task) \
    const uint tilesAcross = (columns + WIDTH - 1) / WIDTH, tilesDown = (rows + HEIGHT - 1) / HEIGHT; \
    const uint tile = (task) % (tilesAcross * tilesDown), part = (task) / (tilesAcross * tilesDown); \
    const uint tileDown = tile / tilesAcross, tileAcross = tile % tilesAcross, matrix = part / (uint)splits; \
    const uint matrixOfLeft = matrix * (uint)leftStride, matrixOfRight = matrix * (uint)rightStride; \
    const long begin = part % (uint)splits * splitDepth, end = min(begin + splitDepth, depth); \
    const INDEX firstOfLeft = (INDEX)tileDown * HEIGHT, firstOfRight = (INDEX)tileAcross * WIDTH; \
    const INDEX lastOfLeft = rows - 1, lastOfRight = columns - 1;

// Stores those of four results, from a column that is a multiple of four, which the row has.
#define PUT_UP_TO_FOUR(row, x, values) \
    if (columns % 4 != 0) { \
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
