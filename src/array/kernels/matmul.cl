R"CL(
// The product of matrices. Both are first packed into panels, [matrix][panel][depth][width], and filled up with zeros.
// So the kernel that multiplies reads whole vectors in order, and is the same for every view and expression.

typedef VALUE Value;

#if defined(IS_pack_panels)

// ELEMENT goes along the inner axis with x, and across the panels with y. A task has STEP of the depth.
KERNEL pack_panels(global Value* restrict packed, long tasks, long lines, long inner, long panels, long steps,
                   long batch PARAMETERS)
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
#endif
        for (int k = 0; k < STEP; k++) {
#if !IN_GROUPS
            for (int across = 0; across < WIDTH; across++)
#endif
                target[k * WIDTH + across] = x + k < inner && y + across < lines ? ELEMENT(x + k, y + across, z) : 0;
        }
    }
}

#else

typedef JOIN(VALUE, VECTOR) Vector;

// The depth is cut into `splits`, each with a result of its own: [matrix][split][row][column]. A matrix that all
// products share has the stride 0.
#define OWN global Value* restrict result, global const Value* restrict left, global const Value* restrict right, \
    long rows, long columns, long depth, long splits, long splitDepth, long leftStride, long rightStride

#define WRITE(sums, y, x) \
    if ((y) < rows && (x) + VECTOR <= columns) { \
        JOIN(vstore, VECTOR)(sums, 0, target + (y) * columns + (x)); \
    } else if ((y) < rows) { \
        Value each[VECTOR]; \
        JOIN(vstore, VECTOR)(sums, 0, each); \
        UNROLLED \
        for (int lane = 0; lane < VECTOR - 1; lane++) { \
            if ((x) + lane < columns) \
                target[(y) * columns + (x) + lane] = each[lane]; \
        } \
    }

#if IN_GROUPS

// The items of a group stand in ACROSS columns and DOWN rows. Each has ROWS by COLUMNS results, in blocks of 4 by 4.
#define DOWN (GROUP / ACROSS)
#define HEIGHT (DOWN * ROWS)
#define WIDTH (ACROSS * COLUMNS)
#define LEFT_LOADS (STEP * HEIGHT / 4 / GROUP)
#define RIGHT_LOADS (STEP * WIDTH / 4 / GROUP)

KERNEL multiply_panels(OWN PARAMETERS)
{
#pragma OPENCL FP_CONTRACT ON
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
    global Value* target = result + part * rows * columns;
    UNROLLED
    for (int row = 0; row < ROWS; row++) {
        const long y = (long)(tile / tilesAcross) * HEIGHT + (row / 4 * DOWN + down) * 4 + row % 4;
        UNROLLED
        for (int column = 0; column < COLUMNS / 4; column++) {
            const long x = (long)(tile % tilesAcross) * WIDTH + (column * ACROSS + across) * 4;
            if (columns % 4 == 0 && y < rows && x < columns) {
                *(global Vector*)(target + y * columns + x) = sums[row][column];
            } else {
                WRITE(sums[row][column], y, x)
            }
        }
    }
}

#else

// A task is a band of left panels, which stays in the cache, times one right panel. The sums fill the registers.
KERNEL multiply_panels(OWN, long band, long tasks, long batch PARAMETERS)
{
#pragma OPENCL FP_CONTRACT ON
    const long panelsAcross = (columns + COLUMNS - 1) / COLUMNS, panelsDown = (rows + ROWS - 1) / ROWS;
    const long bands = (panelsDown + band - 1) / band, first = GLOBAL_ID * batch;
    for (long task = first; task < min(first + batch, tasks); task++) {
        const long across = task % panelsAcross, top = task / panelsAcross % bands * band, part = task / panelsAcross / bands;
        const long matrix = part / splits, begin = part % splits * splitDepth, count = min(splitDepth, depth - begin);
        global const Value* ofRight = right + matrix * rightStride + (across * depth + begin) * COLUMNS;
        global Value* target = result + part * rows * columns;
        for (long down = top; down < min(top + band, panelsDown); down++) {
            global const Value* ofLeft = left + matrix * leftStride + (down * depth + begin) * ROWS;
            Vector sums[ROWS][2];
            UNROLLED
            for (int row = 0; row < ROWS; row++)
                sums[row][0] = sums[row][1] = 0;
            for (long k = 0; k < count; k++) {
                const Vector b = ((global const Vector*)ofRight)[2 * k], c = ((global const Vector*)ofRight)[2 * k + 1];
                UNROLLED
                for (int row = 0; row < ROWS; row++) {
                    sums[row][0] += ofLeft[k * ROWS + row] * b;
                    sums[row][1] += ofLeft[k * ROWS + row] * c;
                }
            }
            Vector done[2 * ROWS];
            UNROLLED
            for (int at = 0; at < 2 * ROWS; at++)
                done[at] = sums[at / 2][at % 2];
#pragma unroll 1
            for (int at = 0; at < 2 * ROWS; at++) {
                WRITE(done[at], down * ROWS + at / 2, across * COLUMNS + at % 2 * VECTOR)
            }
        }
    }
}

#endif
#endif
)CL"
