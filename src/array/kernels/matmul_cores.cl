R"CL(
// The product of matrices on the cores of a CPU. LEFT and RIGHT go along the depth with x, and along their lines with y.
// The left side is read where it lies. Each core packs a band of the right side, which then stays in its cache.

// As SIDE_BY_SIDE, for a loop that is too short for its vectors.
#if IS_STRAIGHT && defined(ASK_FOR_VECTORS)
#define VECTORS_OF(width) PRAGMA(clang loop vectorize_width(width) interleave_count(1))
#else
#define VECTORS_OF(width)
#endif
#define IN_VECTORS VECTORS_OF(VECTOR)

typedef JOIN(VALUE, VECTOR) Vector;

#define ACROSS (COLUMNS / VECTOR)
#define LANES (ROWS * COLUMNS)
// A side times itself leaves out the tiles below the diagonal, which are written with their mirror images.
#if defined(SYMMETRIC) && !defined(REDUCTIONS)
#define IS_LEFT_OUT(row, column) ((column) / COLUMNS < (row) / ROWS * ROWS / COLUMNS)
#endif

#define SUMS (ROWS * ACROSS)
#define EACH_SUM UNROLLED for (int at = 0; at < SUMS; at++)
#define ADD_TERMS(from, to) \
    Vector sums[SUMS]; \
    EACH_SUM sums[at] = 0; \
    ROLLED for (long k = from; k < to; k++) { \
        _Pragma("OPENCL FP_CONTRACT ON") \
        EACH_SUM sums[at] += (Value)LEFT(begin + k, min(top + at / ACROSS, rows - 1), matrix * leftStride) * panel[k * ACROSS + at % ACROSS]; \
    }
// With PLAIN_TERMS, the sums of so many are added up with their rounding errors, as reductions.cl does it.
#define VALUE_TILE_VALUE Vector

#if defined(ALONG_DEPTH)
#define STAGED (1024 / (int)sizeof(Value))

// Each round deals out the even and the odd lanes.
INLINE void turn_square(global Vector* target, const Vector* square)
{
    Vector lines[VECTOR], dealt[VECTOR];
    UNROLLED
    for (int at = 0; at < VECTOR; at++)
        lines[at] = square[at * (STAGED / VECTOR)];
    UNROLLED
    for (int round = 1; round < VECTOR; round *= 2) {
        UNROLLED
        for (int at = 0; at < VECTOR / 2; at++) {
            dealt[at] = (Vector)(lines[2 * at].even, lines[2 * at + 1].even);
            dealt[at + VECTOR / 2] = (Vector)(lines[2 * at].odd, lines[2 * at + 1].odd);
        }
        UNROLLED
        for (int at = 0; at < VECTOR; at++)
            lines[at] = dealt[at];
    }
    UNROLLED
    for (int at = 0; at < VECTOR; at++)
        target[at * ACROSS] = lines[at];
}
#endif

// A task is ROWS of the left side times a band. The sums of one tile fill the registers.
KERNEL(multiply_panels)
{
#if defined(REDUCTIONS)
    REDUCTIONS(LANES_OF_FIELD)
#endif
#if defined(ALONG_DEPTH)
    // What stays here from earlier lines fills up the last panel, whose extra sums nobody reads.
    union { Vector vectors[STAGED]; Value values[VECTOR][STAGED]; } staged;
    ROLLED
    for (int at = 0; at < STAGED; at++)
        staged.vectors[at] = 0;
#endif
    global Vector* panels = (global Vector*)packed + GLOBAL_ID * band * panelDepth * ACROSS;
    const long first = GLOBAL_ID * batch, last = min(first + batch, tasks);
    long down = first % downs, matrix = first / downs % matrices, split = first / downs / matrices % splits;
    long segment = first / downs / matrices / splits;
    for (long task = first; task < last; task++) {
        const long begin = split * splitDepth, count = min(splitDepth, depth - begin);
        const long start = segment * band * COLUMNS, stop = min(start + band * COLUMNS, columns);
        if (task == first || (down == 0 && (matrix == 0 || rightStride != 0))) {
            const long z = matrix * rightStride, vectors = (stop - start + COLUMNS - 1) / COLUMNS * ACROSS;
#define PACKED(k, vector) panels[((ulong)(vector) / ACROSS * panelDepth + (k)) * ACROSS + (ulong)(vector) % ACROSS]
#if defined(ALONG_DEPTH)
            // Lines are read one after the other, as they lie in memory, and then turned square by square.
            ROLLED
            for (long vector = 0; vector < vectors; vector++) {
                ROLLED
                for (long k = 0; k < count; k += STAGED) {
                    const long filled = min(count - k, (long)STAGED), y = start + vector * VECTOR;
                    ROLLED
                    for (long line = 0; line < min(columns - y, (long)VECTOR); line++) {
                        IN_VECTORS
                        for (long at = 0; at < filled; at++)
                            staged.values[line][at] = RIGHT(begin + k + at, y + line, z);
                    }
                    ROLLED
                    for (long at = 0; at < filled; at += VECTOR)
                        turn_square(&PACKED(k + at, vector), staged.vectors + at / VECTOR);
                }
            }
#else
            ROLLED
            for (long k = 0; k < count; k++) {
                ROLLED
                for (long vector = 0; vector < vectors; vector += ACROSS) {
                    global Value* target = (global Value*)&PACKED(k, vector);
                    const long y = start + vector * VECTOR;
                    const int filled = min(columns - y, (long)COLUMNS);
                    IN_VECTORS
                    for (int at = 0; at < COLUMNS; at++)
                        target[at] = at < filled ? RIGHT(begin + k, y + at, z) : 0;
                }
            }
#endif
        }
        const long base = (matrix * splits + split) * rows, top = down * ROWS, height = min(rows - top, (long)ROWS);
#if defined(REDUCTIONS)
        for (int lane = 0; lane < LANES; lane++)
            CLEAR_LANE(lane)
#endif
        global const Vector* panel = panels;
        ROLLED
        for (long x = start; x < stop; x += COLUMNS, panel += panelDepth * ACROSS) {
#if defined(IS_LEFT_OUT)
            if (IS_LEFT_OUT(top, x))
                continue;
#endif
            union { Vector vectors[SUMS]; Value values[ROWS][COLUMNS]; } done;
#if defined(PLAIN_TERMS)
            Vector errors[SUMS];
            EACH_SUM done.vectors[at] = errors[at] = 0;
            ROLLED
            for (long from = 0; from < count; from += PLAIN_TERMS) {
                ADD_TERMS(from, min(from + PLAIN_TERMS, count))
                EACH_SUM MERGE_COMPENSATED(TILE, done.vectors[at], errors[at], sums[at], (Value)0)
            }
            EACH_SUM done.vectors[at] += errors[at] - errors[at] == 0 ? errors[at] : (Vector)0;
#else
            ADD_TERMS(0, count)
            EACH_SUM done.vectors[at] = sums[at];
#endif
            const long width = min(columns - x, (long)COLUMNS);
            ROLLED
            for (long row = 0; row < height; row++) {
                const long y = base + top + row;
                IN_VECTORS
                for (long lane = 0; lane < width; lane++) {
                    const Value product = done.values[row][lane];
#if defined(REDUCTIONS)
                    Part next;
                    READ_TERMS(next, x + lane, y, 0, x + lane)
                    MERGE_INTO_LANE(row * COLUMNS + lane, next)
#else
                    PUT(RESULT, result, y * columns + x + lane, ELEMENT(x + lane, y, 0));
#endif
                }
#if defined(IS_LEFT_OUT)
                // The first row whose tile is left out in this column.
                const long below = ((top + row) / COLUMNS * COLUMNS + COLUMNS + ROWS - 1) / ROWS * ROWS;
                ROLLED
                for (long lane = max(below - x, 0L); lane < width; lane++) {
                    const Value product = done.values[row][lane];
                    PUT(RESULT, result, (base + x + lane) * columns + top + row, ELEMENT(top + row, base + x + lane, 0));
                }
#endif
            }
        }
#if defined(REDUCTIONS)
        for (long row = 0; row < height; row++) {
            MERGE_LANES(row * COLUMNS, COLUMNS)
            GET_LANE(written[(base + top + row) * segments + segment], row * COLUMNS)
        }
#endif
        if (++down == downs && (down = 0, ++matrix == matrices) && (matrix = 0, ++split == splits))
            split = 0, segment++;
    }
}
)CL"
