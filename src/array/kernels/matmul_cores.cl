R"CL(
// The product of matrices on the cores of a CPU.

// As SIDE_BY_SIDE, for a loop that is too short for its vectors.
#if IS_STRAIGHT && defined(ASK_FOR_VECTORS)
#define VECTORS_OF(width) PRAGMA(clang loop vectorize_width(width) interleave_count(1))
#else
#define VECTORS_OF(width)
#endif

#if defined(IS_pack_panels)

// ELEMENT goes along the inner axis with x, and across the panels with y. A task has STEP of the depth.
KERNEL(pack_panels)
{
    for (long task = GLOBAL_ID * batch; task < min((GLOBAL_ID + 1) * batch, tasks); task++) {
        const long panel = (uint)task / (uint)steps, z = (uint)panel / (uint)panels, x = (task - panel * steps) * STEP;
        const long y = (panel - z * panels) * WIDTH;
        global Value* target = packed + task * (STEP * WIDTH);
#if defined(ALONG_DEPTH)
        // A line is computed in vectors, and then spread over the panel.
        for (int across = 0; across < WIDTH; across++) {
            Value line[STEP];
            const long count = y + across < lines ? min(inner - x, (long)STEP) : 0;
            for (int k = 0; k < STEP; k++)
                line[k] = 0;
            VECTORS_OF(STEP)
            for (long k = 0; k < count; k++)
                line[k] = ELEMENT(x + k, y + across, z);
            for (int k = 0; k < STEP; k++)
                target[k * WIDTH + across] = line[k];
        }
#else
        for (int k = 0; k < STEP; k++) {
            for (int across = 0; across < WIDTH; across++)
                target[k * WIDTH + across] = x + k < inner && y + across < lines ? ELEMENT(x + k, y + across, z) : 0;
        }
#endif
    }
}

#else

typedef JOIN(VALUE, VECTOR) Vector;

#define LANES (ROWS * COLUMNS)

// A task is one left panel times a band of right panels, which stays in the cache for the next task. The sums fill the
// registers.
KERNEL(multiply_panels)
{
#if defined(REDUCTIONS)
    REDUCTIONS(LANES_OF_FIELD)
#endif
    const long panelsAcross = (columns + COLUMNS - 1) / COLUMNS, panelsDown = (rows + ROWS - 1) / ROWS;
    const long bands = (panelsAcross + band - 1) / band, first = GLOBAL_ID * batch;
    for (long task = first; task < min(first + batch, tasks); task++) {
        const long down = task % panelsDown, segment = task / panelsDown % bands, part = task / panelsDown / bands;
        const long matrix = part / splits, begin = part % splits * splitDepth, count = min(splitDepth, depth - begin);
        const long top = part * rows + down * ROWS, height = min(rows - down * ROWS, (long)ROWS);
        global const Value* ofLeft = left + matrix * leftStride + (down * depth + begin) * ROWS;
#if defined(REDUCTIONS)
        for (int lane = 0; lane < LANES; lane++)
            CLEAR_LANE(lane)
#endif
        for (long across = segment * band; across < min((segment + 1) * band, panelsAcross); across++) {
            global const Value* ofRight = right + matrix * rightStride + (across * depth + begin) * COLUMNS;
            Vector sums[ROWS][2];
            UNROLLED
            for (int row = 0; row < ROWS; row++)
                sums[row][0] = sums[row][1] = 0;
            for (long k = 0; k < count; k++) {
#pragma OPENCL FP_CONTRACT ON
                const Vector b = ((global const Vector*)ofRight)[2 * k], c = ((global const Vector*)ofRight)[2 * k + 1];
                UNROLLED
                for (int row = 0; row < ROWS; row++) {
                    sums[row][0] += ofLeft[k * ROWS + row] * b;
                    sums[row][1] += ofLeft[k * ROWS + row] * c;
                }
            }
            union { Vector vectors[2 * ROWS]; Value values[ROWS][COLUMNS]; } done;
            UNROLLED
            for (int at = 0; at < 2 * ROWS; at++)
                done.vectors[at] = sums[at / 2][at % 2];
            const long x = across * COLUMNS, width = min(columns - x, (long)COLUMNS);
#pragma unroll 1
            for (long row = 0; row < height; row++) {
                VECTORS_OF(VECTOR)
                for (long lane = 0; lane < width; lane++) {
                    const Value product = done.values[row][lane];
#if defined(REDUCTIONS)
                    Part next;
                    READ_TERMS(next, x + lane, top + row, 0, x + lane)
                    MERGE_INTO_LANE(row * COLUMNS + lane, next)
#else
                    PUT(RESULT, result, (top + row) * columns + x + lane, ELEMENT(x + lane, top + row, 0));
#endif
                }
            }
        }
#if defined(REDUCTIONS)
        for (long row = 0; row < height; row++) {
            MERGE_LANES(row * COLUMNS, COLUMNS)
            GET_LANE(written[(top + row) * bands + segment], row * COLUMNS)
        }
#endif
    }
}

#endif
)CL"
