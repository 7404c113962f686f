R"CL(
// On Hopper, float16 is packed into the order of a stage, so that one item can copy it there.

#if defined(IS_pack_words)

// A group packs 32 lines of one step. A line past the end repeats the last, and its results are dropped.
#define PACK(side, task, lines, packed) { \
    const uint bands = (lines + LINES_##side - 1) / LINES_##side * (LINES_##side / 32), steps = (inner + STEP - 1) / STEP; \
    const uint z = (task) / (bands * steps), inMatrix = (task) % (bands * steps); \
    const uint band = ALONG_DEPTH_##side ? inMatrix / steps : inMatrix % bands, step = ALONG_DEPTH_##side ? inMatrix % steps : inMatrix / bands; \
    const long word = (long)step * (STEP / WORD_TERMS) + (ALONG_DEPTH_##side ? ITEM % 8 : ITEM / 32); \
    const long line = (long)band * 32 + (ALONG_DEPTH_##side ? ITEM / 8 : ITEM % 32); \
    float terms[WORD_TERMS]; \
    UNROLLED for (int at = 0; at < WORD_TERMS; at++) { \
        const long k = word * WORD_TERMS + at; \
        const float term = READ_##side(IN_FOURS_##side ? min(k >> 2, (inner >> 2) - 1) * 4 + at % 4 : min(k, inner - 1), min(line, lines - 1), z); \
        terms[at] = k < inner ? term : 0; \
    } \
    const long panel = ((long)z * bands + band) / (LINES_##side / 32); \
    ((global uint4*)packed)[(panel * steps * (STEP / WORD_TERMS) + word) * LINES_##side + line % LINES_##side] = (uint4)( \
        two_halves(terms[0], terms[1]), two_halves(terms[2], terms[3]), \
        two_halves(terms[4], terms[5]), two_halves(terms[6], terms[7])); }

KERNEL(pack_words)
{
    if (GROUP_ID < (uint)tasksOfLeft)
        PACK(Left, GROUP_ID, rows, left)
    else
        PACK(Right, GROUP_ID - (uint)tasksOfLeft, columns, right)
}

#elif defined(PACKED)

#define BYTES_OF(lines) ((lines) * STEP * 2)
#define STAGE_BYTES BYTES_OF(HEIGHT + WIDTH)
#define FILLERS 1
#define IS_FILLER(turn) (ITEM == 256)
#define TAKE(at, sum) sums[at] = sum;

#define COPY(side, panels, tile, start) \
    asm volatile(SM_90A "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" \
                 :: "r"(STAGE(turn) + start), "l"(panels + (tile * depth + first) / 2 * LINES_##side), \
                    "n"(BYTES_OF(LINES_##side)), "r"(FULL(turn)) : "memory");
#define FILL_STAGE() \
    AWAIT(FREE(turn), turn / STAGES + 1) \
    asm volatile(SM_90A "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" :: "r"(FULL(turn)), "n"(STAGE_BYTES) : "memory"); \
    COPY(Left, left + matrix * leftStride, tileDown, 0) \
    COPY(Right, right + matrix * rightStride, tileAcross, BYTES_OF(HEIGHT))

// Returns the turn of the next tile's first step.
INLINE uint multiply_steps(float* sums, uint room, uint warpgroup, uint turn, uint steps)
{
    uint step = 0;
    ROLLED
    do {
        AWAIT(FULL(turn), turn / STAGES)
        INSTRUCTION("wgmma.fence.sync.aligned;")
        UNROLLED
        for (uint word = 0; word < STEP / WORD_TERMS; word += 2) {
            MULTIPLY("f16", DESCRIPTOR(STAGE(turn) + (word * HEIGHT + warpgroup * 64) * 16, HEIGHT * 16),
                     DESCRIPTOR(STAGE(turn) + BYTES_OF(HEIGHT) + word * WIDTH * 16, WIDTH * 16), step | word)
        }
        // This step keeps the tensor cores busy while the one before it ends.
        INSTRUCTION("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;")
        if (step > 0)
            WARP_ARRIVES(FREE(turn - 1))
        turn++;
    } while (++step < steps);
    INSTRUCTION("wgmma.wait_group.sync.aligned 0;")
    WARP_ARRIVES(FREE(turn - 1))
    TAKE_SUMS()
    return turn;
}

#endif
)CL"
