R"CL(
// The product of matrices in groups. The depth is counted in words, each of which is a value or IN_WORD halves.

typedef WORD Word;
typedef JOIN(WORD, 2) Pair;
typedef JOIN(WORD, 4) Quad;

// Past the end the last element is read again and dropped, so that no load waits for a branch.
INLINE Value kept_if(int holds, Value value) { return holds ? value : 0; }
#define TERM(READ, k, end, line, z) READ(k, line, z)
#define TERM_IF_ANY(READ, k, end, line, z) kept_if((k) < (end), READ(min(k, (end) - 1), line, z))
#if IN_WORD == 2
#define WORD_OF(READ, TAKE, k, end, line, z) two_halves(TAKE(READ, k, end, line, z), TAKE(READ, k + 1, end, line, z))
#else
#define WORD_OF(READ, TAKE, k, end, line, z) TAKE(READ, k, end, line, z)
#endif

#if defined(IS_pack_panels)

// ELEMENT goes along the depth with x, and across the panels with y. A task is one step of a panel, of which an item
// takes four lines at one depth. A line past the end repeats the last, and its results are dropped.
KERNEL(pack_panels)
{
    const long task = GLOBAL_ID / (STEP * WIDTH / 4);
    const uint piece = GLOBAL_ID % (STEP * WIDTH / 4), panel = (uint)task / (uint)steps, z = panel / (uint)panels;
    const uint word = IS_ALONG_DEPTH ? piece % STEP : piece / (WIDTH / 4);
    const uint inPanel = 4 * (IS_ALONG_DEPTH ? piece / STEP : piece % (WIDTH / 4));
    const long k = ((long)((uint)task - panel * (uint)steps) * STEP + word) * IN_WORD;
    const long line = (long)(panel - z * (uint)panels) * WIDTH + inPanel;
#define OF_LINE(at) WORD_OF(ELEMENT, TERM_IF_ANY, k, inner, min(line + at, lines - 1), z)
    if (task < tasks)
        *(global Quad*)(packed + (task * STEP + word) * WIDTH + inPanel) = (Quad)(OF_LINE(0), OF_LINE(1), OF_LINE(2), OF_LINE(3));
}

#else

// A group goes along the depth in steps, through local memory.
// The items stand in ACROSS columns and DOWN rows. Each has ROWS by COLUMNS results, in blocks of BLOCK by 4.
// There are SLICES of such items, each of which takes its share of every step.

#define DOWN (GROUP / SLICES / ACROSS)
#define SLICE (SLICES > 1 ? ITEM / (ACROSS * DOWN) : 0)
#define HEIGHT (DOWN * ROWS)
#define WIDTH (ACROSS * COLUMNS)
#define ROW_AT(row, down) (((row) / BLOCK * DOWN + (down)) * BLOCK + (row) % BLOCK)
#define COLUMN_AT(block, across) (((block) * ACROSS + (across)) * 4)

// PLACE says where a word of a step lies. Padding, or turning the lines, keeps a warp's accesses on different banks.
#if defined(TENSOR_CORES)
#define BLOCK 2
#define PADDING 0
#define PLACE(k, line, lines) ((k) * (lines) + ((line) ^ (k) % 4 * (32 / WORD_BYTES)))
#else
#define BLOCK 4
#if defined(PACKED)
#define PADDING 0
#else
#define PADDING 4
#endif
#define PLACE(k, line, lines) ((k) * ((lines) + PADDING) + (line))
#endif
#define LEFT_WORDS (STEP * (HEIGHT + PADDING))
#define STAGE_WORDS (LEFT_WORDS + STEP * (WIDTH + PADDING))

// FETCH starts to bring a step's words of one side, and ARRIVE ends that.
#define EACH_PIECE(lines, words) \
    UNROLLED for (uint at = 0, piece = ITEM; at * GROUP < STEP * (lines) / (words); at++, piece += GROUP) \
        if (STEP * (lines) / (words) >= GROUP || piece < STEP * (lines) / (words))

#if STAGES_IN_FLIGHT

#define COPIED (16 / WORD_BYTES)
#define FETCH(side, lines, to, step) EACH_PIECE(lines, COPIED) \
    asm volatile("cp.async.ca.shared.global [%0], [%1], 16;" :: \
                 "r"((uint)(size_t)((to) + PLACE(piece * COPIED / lines, piece * COPIED % lines, lines))), \
                 "l"(panelOf##side + (size_t)(step) * (STEP * lines) + piece * COPIED) : "memory");

#elif defined(PACKED)

#define FETCH(side, lines, step) EACH_PIECE(lines, 4) \
    coming##side[at] = ((global const Quad*)(panelOf##side + (size_t)(step) * (STEP * lines)))[piece];
#define ARRIVE(side, lines, to) EACH_PIECE(lines, 4) \
    *(local Quad*)((to) + PLACE(piece / (lines / 4), piece % (lines / 4) * 4, lines)) = coming##side[at];

#else

// A piece is four words of one line, and the next piece lies in the direction in which the side does. A line past the
// end repeats the last, and its results are dropped.
#define DEPTH_OF(side, lines) (4 * (ALONG_DEPTH_##side ? piece % (STEP / 4) : piece / lines))
#define LINE_OF(side, lines) (ALONG_DEPTH_##side ? piece / (STEP / 4) : piece % lines)
#define WORD_AT(side, TAKE, k, line) \
    WORD_OF(READ_##side, TAKE, k, end, min(firstOf##side + (line), lastOf##side), matrixOf##side)
#define OF_PIECE(side, lines, k, word) \
    WORD_AT(side, TERM, k + ((long)DEPTH_OF(side, lines) + word) * IN_WORD, LINE_OF(side, lines))
#define FETCH(side, lines, step) EACH_PIECE(lines, 4) { \
    const long k = begin + (long)(step) * (STEP * IN_WORD); \
    coming##side[at] = (Quad)(OF_PIECE(side, lines, k, 0), OF_PIECE(side, lines, k, 1), OF_PIECE(side, lines, k, 2), OF_PIECE(side, lines, k, 3)); }
#define ARRIVE(side, lines, to) EACH_PIECE(lines, 4) { \
    (to)[PLACE(DEPTH_OF(side, lines), LINE_OF(side, lines), lines)] = coming##side[at].x; \
    (to)[PLACE(DEPTH_OF(side, lines) + 1, LINE_OF(side, lines), lines)] = coming##side[at].y; \
    (to)[PLACE(DEPTH_OF(side, lines) + 2, LINE_OF(side, lines), lines)] = coming##side[at].z; \
    (to)[PLACE(DEPTH_OF(side, lines) + 3, LINE_OF(side, lines), lines)] = coming##side[at].w; }
// The step that the depth does not fill has a loop of its own, so that the others need no checks.
#define FETCH_REST(side, lines, to) \
    UNROLLED_BY(4) for (uint piece = ITEM; piece < STEP * lines; piece += GROUP) { \
        const uint word = ALONG_DEPTH_##side ? piece % STEP : piece / lines, line = ALONG_DEPTH_##side ? piece / STEP : piece % lines; \
        (to)[PLACE(word, line, lines)] = WORD_AT(side, TERM_IF_ANY, begin + ((long)steps * STEP + word) * IN_WORD, line); }

#endif

#if defined(TENSOR_CORES)

// A warp multiplies 16 by 8 words with 8 by 8. Any order of the lines will do, so each lane takes two neighbours.
#if IN_WORD == 2
#define TENSOR_PRODUCT(c0, c1, c2, c3, b0, b1) \
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
        : "+f"(c0), "+f"(c1), "+f"(c2), "+f"(c3) : "r"(a.x), "r"(a.y), "r"(laterA.x), "r"(laterA.y), "r"(b0), "r"(b1));
#else
#define HALF_PRODUCT(c0, c1, c2, c3, a, b) \
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};" \
        : "+d"(c0), "+d"(c1), "+d"(c2), "+d"(c3) : "d"(a.x), "d"(a.y), "d"(b));
#define TENSOR_PRODUCT(c0, c1, c2, c3, b0, b1) HALF_PRODUCT(c0, c1, c2, c3, a, b0) HALF_PRODUCT(c0, c1, c2, c3, laterA, b1)
#endif

INLINE void multiply_step(Value sums[ROWS][COLUMNS], local const Word* lefts, local const Word* rights, uint down, uint across)
{
    const uint lane = across % 4, ofWarp = down % 8 * 2;
    UNROLLED_BY(TERMS_AT_ONCE)
    for (int first = 0; first < STEP; first += 8) {
        Pair b[COLUMNS / 4], laterB[COLUMNS / 4];
        UNROLLED
        for (int block = 0; block < COLUMNS / 4; block++) {
            local const Word* at = rights + first * WIDTH + PLACE(lane, COLUMN_AT(block, across - lane) + ofWarp, WIDTH);
            b[block] = *(local const Pair*)at;
            laterB[block] = *(local const Pair*)(at + 4 * WIDTH);
        }
        UNROLLED
        for (int row = 0; row < ROWS; row += 2) {
            local const Word* at = lefts + first * HEIGHT + PLACE(lane, ROW_AT(row, down), HEIGHT);
            const Pair a = *(local const Pair*)at, laterA = *(local const Pair*)(at + 4 * HEIGHT);
            UNROLLED
            for (int block = 0; block < COLUMNS / 4; block++) {
                Value *upper = sums[row] + 4 * block, *lower = sums[row + 1] + 4 * block;
                TENSOR_PRODUCT(upper[0], upper[2], lower[0], lower[2], b[block].x, laterB[block].x)
                TENSOR_PRODUCT(upper[1], upper[3], lower[1], lower[3], b[block].y, laterB[block].y)
            }
        }
    }
}

#else

INLINE void multiply_step(Value sums[ROWS][COLUMNS], local const Word* lefts, local const Word* rights, uint down, uint across)
{
#pragma OPENCL FP_CONTRACT ON
    lefts += PLACE(SLICE, ROW_AT(0, down), HEIGHT);
    rights += PLACE(SLICE, COLUMN_AT(0, across), WIDTH);
    UNROLLED_BY(TERMS_AT_ONCE)
    for (int k = 0; k < STEP; k += SLICES) {
        UNROLLED
        for (int row = 0; row < ROWS; row += 4) {
            const Quad a = *(local const Quad*)(lefts + PLACE(k, ROW_AT(row, 0), HEIGHT));
            const Value factors[4] = {a.x, a.y, a.z, a.w};
            UNROLLED
            for (int block = 0; block < COLUMNS / 4; block++) {
                const Quad b = *(local const Quad*)(rights + PLACE(k, COLUMN_AT(block, 0), WIDTH));
                UNROLLED
                for (int at = 0; at < 4; at++) {
                    Value* four = sums[row + at] + 4 * block;
                    four[0] += factors[at] * b.x;
                    four[1] += factors[at] * b.y;
                    four[2] += factors[at] * b.z;
                    four[3] += factors[at] * b.w;
                }
            }
        }
    }
}

#endif

// The loops after the product stay loops, which compile quickly. Each round takes the first row of the sums and moves the
// others up, since an array with a changing index would leave the registers.
#define MOVE_ROWS_UP() UNROLLED for (int at = COLUMNS; at < ROWS * COLUMNS; at++) \
    sums[at / COLUMNS - 1][at % COLUMNS] = sums[at / COLUMNS][at % COLUMNS];
#define X_OF(column) (firstOfRight + COLUMN_AT((column) / 4, across) + (column) % 4)

KERNEL(multiply_tiles)
{
    local union {
        Quad quads[STAGES * STAGE_WORDS / 4];
#if defined(REDUCTIONS)
        Part parts[GROUP];
#elif SLICES > 1
        Value ofSlices[ROWS * COLUMNS][GROUP / 2];
#endif
    } room;
    local Word* const stages = (local Word*)room.quads;
    FIND_TILE(GROUP_ID)
#if defined(TENSOR_CORES)
    const uint across = ITEM % 4 + ITEM / 32 % (ACROSS / 4) * 4, down = ITEM / 4 % 8 + ITEM / (ACROSS * 8) * 8;
#elif ACROSS >= 8 && DOWN >= 4 && SLICES == 1
    // A warp of 8 by 4 reads the least from local memory.
    const uint across = ITEM % 8 + ITEM / 32 % (ACROSS / 8) * 8, down = ITEM / 8 % 4 + ITEM / (ACROSS * 4) * 4;
#else
    const uint across = ITEM % ACROSS, down = ITEM / ACROSS % DOWN;
#endif
#if defined(PACKED)
    global const Word* panelOfLeft = left + matrix * leftStride + ((long)tileDown * (depth / IN_WORD) + begin / IN_WORD) * HEIGHT;
    global const Word* panelOfRight = right + matrix * rightStride + (tileAcross * (depth / IN_WORD) + begin / IN_WORD) * WIDTH;
#endif
    Value sums[ROWS][COLUMNS];
    UNROLLED
    for (int at = 0; at < ROWS * COLUMNS; at++)
        sums[at / COLUMNS][at % COLUMNS] = 0;
    const int steps = (end - begin) / (STEP * IN_WORD);

    // While one step is multiplied, later ones are on their way: straight to local memory, or else to registers.
#if STAGES_IN_FLIGHT
#pragma unroll 1
    for (int step = 1 - STAGES, filled = 0; step < steps; step++) {
        asm volatile("cp.async.wait_group %0;" :: "n"(STAGES - 2) : "memory");
        barrier(CLK_LOCAL_MEM_FENCE);
        if (step + STAGES - 1 < steps) {
            FETCH(Left, HEIGHT, stages + filled, step + STAGES - 1)
            FETCH(Right, WIDTH, stages + filled + LEFT_WORDS, step + STAGES - 1)
        }
        asm volatile("cp.async.commit_group;" ::: "memory");
        filled = filled < (STAGES - 1) * STAGE_WORDS ? filled + STAGE_WORDS : 0;
        if (step >= 0)
            multiply_step(sums, stages + filled, stages + filled + LEFT_WORDS, down, across);
    }
#else
    Quad comingLeft[(STEP * HEIGHT / 4 + GROUP - 1) / GROUP], comingRight[(STEP * WIDTH / 4 + GROUP - 1) / GROUP];
#if defined(PACKED)
    const int firstStep = 0;
#else
    const int firstStep = (end - begin) % (STEP * IN_WORD) != 0 ? -1 : 0;
    if (firstStep < 0) {
        FETCH_REST(Left, HEIGHT, stages + STAGE_WORDS)
        FETCH_REST(Right, WIDTH, stages + STAGE_WORDS + LEFT_WORDS)
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
#pragma unroll 1
    for (int step = -1; step < steps; step++) {
        local Word* stage = stages + (step & 1) * STAGE_WORDS;
        if (step + 1 < steps) {
            FETCH(Left, HEIGHT, step + 1)
            FETCH(Right, WIDTH, step + 1)
        }
        if (step >= firstStep)
            multiply_step(sums, stage, stage + LEFT_WORDS, down, across);
        if (step + 1 < steps) {
            stage = stages + (~step & 1) * STAGE_WORDS;
            ARRIVE(Left, HEIGHT, stage)
            ARRIVE(Right, WIDTH, stage + LEFT_WORDS)
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
#endif

#if SLICES > 1
    // The first slice gets the sums of all, in a tree.
#define EACH_SUM UNROLLED for (int at = 0; at < ROWS * COLUMNS; at++)
#pragma unroll 1
    for (uint kept = GROUP / 2; kept >= ACROSS * DOWN; kept /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (ITEM - kept < kept)
            EACH_SUM room.ofSlices[at][ITEM - kept] = sums[at / COLUMNS][at % COLUMNS];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (ITEM < kept)
            EACH_SUM sums[at / COLUMNS][at % COLUMNS] += room.ofSlices[at][ITEM];
    }
    if (SLICE != 0)
        return;
#endif

#if defined(REDUCTIONS)
    // The items hand over the Parts of so many of their rows at once, in the room of the steps.
    enum { FITTING = sizeof(room) / sizeof(room.parts), AT_ONCE = FITTING >= ROWS ? ROWS : FITTING >= 4 ? 4 : FITTING >= 2 ? 2 : 1 };
    local Part* const parts = (local Part*)&room;
#pragma unroll 1
    for (int first = 0; first < ROWS; first += AT_ONCE) {
        barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 1
        for (int row = first; row < first + AT_ONCE; row++) {
            const long y = part * rows + min(firstOfLeft + ROW_AT(row, down), (INDEX)rows - 1);
            Part total, next;
            CLEAR(total)
            UNROLLED
            for (int column = 0; column < COLUMNS; column++) {
                const Value product = sums[0][column];
                if (X_OF(column) < (INDEX)columns && firstOfLeft + ROW_AT(row, down) < (INDEX)rows) {
                    READ_TERMS(next, X_OF(column), y, 0, X_OF(column))
                    MERGE_PARTS(total, next)
                }
            }
            MOVE_ROWS_UP()
            parts[(across * AT_ONCE + row - first) * DOWN + down] = total;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint line = ITEM; line < AT_ONCE * DOWN; line += GROUP) {
            const long inPart = firstOfLeft + ROW_AT(first + line / DOWN, line % DOWN);
            Part total = parts[line];
            for (int other = 1; other < ACROSS; other++)
                MERGE_PARTS(total, parts[other * AT_ONCE * DOWN + line])
            if (inPart < rows)
                written[(part * rows + inPart) * tilesAcross + tileAcross] = total;
        }
    }
#else
#pragma unroll 1
    for (int row = 0; row < ROWS && firstOfLeft + ROW_AT(row, down) < (INDEX)rows; row++) {
        const long y = part * rows + (firstOfLeft + ROW_AT(row, down));
        RESULT_VALUE values[COLUMNS];
        UNROLLED
        for (int column = 0; column < COLUMNS; column++) {
            const Value product = sums[0][column];
            values[column] = ELEMENT(min(X_OF(column), lastOfRight), y, 0);
        }
        UNROLLED
        for (int at = 0; at < COLUMNS; at += 4)
            PUT_UP_TO_FOUR(y * columns + X_OF(at), columns - X_OF(at), values + at)
        MOVE_ROWS_UP()
    }
#endif
}

#endif
)CL"
