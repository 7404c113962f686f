R"CL(
// The product of matrices. Both are first packed into panels, [matrix][panel][depth][width], and filled up with zeros.
// So the kernel that multiplies reads whole vectors in order, and is the same for every view and expression.

typedef VALUE Value;

// As SIDE_BY_SIDE, for a loop that is too short for its vectors.
#if IS_STRAIGHT && defined(ASK_FOR_VECTORS)
#define PRAGMA(text) _Pragma(#text)
#define VECTORS_OF(width) PRAGMA(clang loop vectorize_width(width) interleave_count(1))
#else
#define VECTORS_OF(width)
#endif

#if defined(IS_pack_panels)

// ELEMENT goes along the inner axis with x, and across the panels with y. A task has STEP of the depth.
KERNEL(pack_panels)
{
#if IN_GROUPS
    const long task = GLOBAL_ID / WIDTH, across = GLOBAL_ID % WIDTH;
    if (task < tasks)
#else
    for (long task = GLOBAL_ID * batch; task < min((GLOBAL_ID + 1) * batch, tasks); task++)
#endif
    {
        const long panel = (uint)task / (uint)steps, z = (uint)panel / (uint)panels, x = (task - panel * steps) * STEP;
        const long y = (panel - z * panels) * WIDTH;
        global Value* target = packed + task * (STEP * WIDTH);
#if IN_GROUPS
        UNROLLED
        for (int k = 0; k < STEP; k++)
            target[k * WIDTH + across] = x + k < inner && y + across < lines ? ELEMENT(x + k, y + across, z) : 0;
#elif defined(ALONG_DEPTH)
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

// The depth is cut into `splits`, and a part is one split of one matrix. A matrix that all products share has the
// stride 0. ELEMENT is given each product, at its column and at its row among those of all parts. With REDUCTIONS it
// gives their terms, and a Part is written for each row and segment of the columns; else it gives the RESULT.
#define GIVEN(k) product

#if IN_GROUPS

// The items of a group stand in ACROSS columns and DOWN rows. Each has ROWS by COLUMNS results, in blocks of 4 by 4.
#if defined(HAS_EPILOGUE)
#define AFTER_PRODUCT _Pragma("unroll 1")
#else
#define AFTER_PRODUCT UNROLLED
#endif
#define DOWN (GROUP / ACROSS)
#define HEIGHT (DOWN * ROWS)
#define WIDTH (ACROSS * COLUMNS)
#define LEFT_LOADS (STEP * HEIGHT / 4 / GROUP)
#define RIGHT_LOADS (STEP * WIDTH / 4 / GROUP)

KERNEL(multiply_panels)
{
    local Vector lefts[2][STEP * HEIGHT / 4], rights[2][STEP * WIDTH / 4];
    const uint item = get_local_id(0), tilesAcross = (columns + WIDTH - 1) / WIDTH, tilesDown = (rows + HEIGHT - 1) / HEIGHT;
    const uint tile = GROUP_ID % (tilesAcross * tilesDown), part = GROUP_ID / (tilesAcross * tilesDown);
    const long matrix = part / (uint)splits, begin = part % (uint)splits * splitDepth;
#if GROUP >= 64 && ACROSS == 16
    // A warp of 8 by 4 reads the least from local memory.
    const uint across = item % 8 + item / 32 % 2 * 8, down = item / 8 % 4 + item / 64 * 4;
#else
    const uint across = item % ACROSS, down = item / ACROSS;
#endif
    global const Vector* nextLeft = (global const Vector*)(left + matrix * leftStride + (tile / tilesAcross * depth + begin) * HEIGHT) + item;
    global const Vector* nextRight = (global const Vector*)(right + matrix * rightStride + (tile % tilesAcross * depth + begin) * WIDTH) + item;
    Vector sums[ROWS][COLUMNS / 4];
    UNROLLED
    for (int at = 0; at < ROWS * COLUMNS / 4; at++)
        sums[at % ROWS][at / ROWS] = 0;
    int steps = min(splitDepth, depth - begin) / STEP;
    // While one step is multiplied, the next is on its way: straight to local memory, or else to registers.
#if WARPS_IN_PTX >= 8 && VALUE_BYTES == 4
#define COPY(to, from) asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" :: "r"((uint)(size_t)(to)), "l"(from) : "memory");
#define FETCH(step) { \
    UNROLLED for (int at = 0; at < LEFT_LOADS; at++) COPY(&lefts[(step) & 1][at * GROUP + item], nextLeft + at * GROUP) \
    UNROLLED for (int at = 0; at < RIGHT_LOADS; at++) COPY(&rights[(step) & 1][at * GROUP + item], nextRight + at * GROUP) }
#define ARRIVE() asm volatile("cp.async.wait_all;" ::: "memory");
#else
    Vector comingLeft[LEFT_LOADS], comingRight[RIGHT_LOADS];
#define FETCH(step) { \
    UNROLLED for (int at = 0; at < LEFT_LOADS; at++) comingLeft[at] = nextLeft[at * GROUP]; \
    UNROLLED for (int at = 0; at < RIGHT_LOADS; at++) comingRight[at] = nextRight[at * GROUP]; }
#define ARRIVE() { \
    UNROLLED for (int at = 0; at < LEFT_LOADS; at++) ofLeft[at * GROUP + item] = comingLeft[at]; \
    UNROLLED for (int at = 0; at < RIGHT_LOADS; at++) ofRight[at * GROUP + item] = comingRight[at]; }
#endif
    FETCH(steps)
#pragma unroll 1
    for (; steps > 0; steps--) {
#pragma OPENCL FP_CONTRACT ON
        local Vector* ofLeft = lefts[steps & 1];
        local Vector* ofRight = rights[steps & 1];
        ARRIVE()
        barrier(CLK_LOCAL_MEM_FENCE);
        nextLeft += LEFT_LOADS * GROUP;
        nextRight += RIGHT_LOADS * GROUP;
        if (steps > 1)
            FETCH(steps - 1)
        UNROLLED
        for (int k = 0; k < STEP; k++) {
            UNROLLED
            for (int row = 0; row < ROWS; row += 4) {
                const Vector a = ofLeft[k * (HEIGHT / 4) + row / 4 * DOWN + down];
                UNROLLED
                for (int column = 0; column < COLUMNS / 4; column++) {
                    const Vector b = ofRight[k * (WIDTH / 4) + column * ACROSS + across];
                    sums[row][column] += a.x * b;
                    sums[row + 1][column] += a.y * b;
                    sums[row + 2][column] += a.z * b;
                    sums[row + 3][column] += a.w * b;
                }
            }
        }
    }
    // Copies of a long epilogue would take long to compile, so its loops stay loops.
    Vector done[ROWS][COLUMNS / 4];
    UNROLLED
    for (int at = 0; at < ROWS * COLUMNS / 4; at++)
        done[at % ROWS][at / ROWS] = sums[at % ROWS][at / ROWS];
#if defined(REDUCTIONS)
    local Part ofItems[GROUP];
#endif
    AFTER_PRODUCT
    for (int row = 0; row < ROWS; row++) {
        const long inPart = (long)(tile / tilesAcross) * HEIGHT + (row / 4 * DOWN + down) * 4 + row % 4;
        const long y = part * rows + inPart, end = inPart < rows ? columns : 0;
#if defined(REDUCTIONS)
        Part total, next;
        CLEAR(total)
#endif
        AFTER_PRODUCT
        for (int column = 0; column < COLUMNS / 4; column++) {
            const long x = (long)(tile % tilesAcross) * WIDTH + (column * ACROSS + across) * 4;
            const Vector four = done[row][column];
            const Value products[4] = {four.x, four.y, four.z, four.w};
#if defined(REDUCTIONS)
            UNROLLED
            for (int lane = 0; lane < 4; lane++) {
                const Value product = products[lane];
                if (x + lane < end) {
                    READ_TERMS(next, x + lane, y, 0, x + lane)
                    MERGE_PARTS(total, next)
                }
            }
#else
            RESULT_VALUE values[4];
            UNROLLED
            for (int lane = 0; lane < 4; lane++) {
                const Value product = products[lane];
                values[lane] = x + lane < end ? ELEMENT(x + lane, y, 0) : 0;
            }
            if (columns % 4 == 0 && x < end) {
                PUT_FOUR(RESULT, result, y * columns + x, (JOIN(RESULT_VALUE, 4))(values[0], values[1], values[2], values[3]));
            } else {
                UNROLLED
                for (int lane = 0; lane < 4; lane++) {
                    if (x + lane < end)
                        PUT(RESULT, result, y * columns + x + lane, values[lane]);
                }
            }
#endif
        }
#if defined(REDUCTIONS)
        ofItems[down * ACROSS + across] = total;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (across == 0 && inPart < rows) {
            for (int other = 1; other < ACROSS; other++)
                MERGE_PARTS(total, ofItems[down * ACROSS + other])
            written[y * tilesAcross + tile % tilesAcross] = total;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
    }
}

#else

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
#endif
)CL"
