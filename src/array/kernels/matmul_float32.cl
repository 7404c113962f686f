R"CL(
#if VALUE_BYTES == 4 && IN_WORD == 1

// A float32 is exactly the sum of three bfloat16: its high, middle and low part. Of their nine products, three are too
// small to count. Tensor cores cut off where they should round, so they add up one step only, the smallest terms first.
// Scaling makes the parts of the tiniest numbers exact too. A step with a number whose products could then overflow, or
// with an infinity, is stored and multiplied plainly.
#define SCALE 0x1p16f
#define UNSCALE 0x1p-32f
#define TOO_LARGE 0x1p44f
#define TAKE(at, sum) sums[at] = fma(sum, UNSCALE, sums[at]);

// The three parts of a word lie in planes: from high to low on the left, and from low to high on the right. One
// instruction then has both products of two different parts, so a matrix times its transpose is exactly symmetric.
#define PLANE(side) (LINES_##side * 16)
#define PLANE_OF_Left(part) (part)
#define PLANE_OF_Right(part) (2 - (part))
#define WORD_BYTES(side) (3 * PLANE(side) + 32)
#define START_Left 0
#define START_Right (STEP / WORD_TERMS * WORD_BYTES(Left))
#define STAGE_BYTES (START_Right + STEP / WORD_TERMS * WORD_BYTES(Right))
#define PLACE(side, word, part, line) (START_##side + (word) * WORD_BYTES(side) + PLANE_OF_##side(part) * PLANE(side) + (line) * 16)
// A plain word takes two planes. The padding after the first word says which kind a stage has.
#define PLAIN_TERM(side, k, line) AT(float, stage + PLACE(side, (k) / 8, (k) / 4 % 2, line))[(k) % 4]
#define IS_PLAIN(stage) (*AT(volatile uint, stage + 3 * PLANE(Left)))

#define FILLERS 4
#define FILLER_REGISTERS "104"
#define MULTIPLIER_REGISTERS "152"
#define IS_FILLER(turn) ((turn) % 2 == warpgroup - 2)

// Takes the highest bfloat16 off each of two numbers.
INLINE uint take_parts(float* two)
{
    uint both;
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(both) : "f"(two[1]), "f"(two[0]));
    two[0] -= as_float(both << 16);
    two[1] -= as_float(both & 0xffff0000u);
    return both;
}

#define MEASURE(side) EACH_PIECE(side) EACH_TERM largest = fmax(largest, fabs(terms##side[at][term]));
#define STORE_PLAIN(side) EACH_PIECE(side) \
    *(local float4*)&PLAIN_TERM(side, PIECE_OF(side) * 4, LINE_OF(side)) = vload4(0, terms##side[at]);
#define STORE_PARTS(side) EACH_PIECE(side) { \
    EACH_TERM terms##side[at][term] *= SCALE; \
    UNROLLED for (uint part = 0; part < 3; part++) \
        *AT(uint2, stage + PLACE(side, PIECE_OF(side) / 2, part, LINE_OF(side)) + ITEM % 2 * 8) = \
            (uint2)(take_parts(terms##side[at]), take_parts(terms##side[at] + 2)); }
#define FILL_STAGE() \
    const long k = min(first, end - STEP); \
    const uint stage = STAGE(turn); \
    float termsLeft[HEIGHT / 16][4], termsRight[WIDTH / 16][4], largest = 0; \
    BOTH(FETCH) \
    BOTH(MEASURE) \
    uint isPlain; \
    asm volatile("{ .reg .pred own, any; setp.ne.b32 own, %1, 0; bar.red.or.pred any, %2, 128, own; selp.b32 %0, 1, 0, any; }" \
                 : "=r"(isPlain) : "r"((uint)(largest >= TOO_LARGE)), "r"(warpgroup) : "memory"); \
    if (k < first) \
        BOTH(DROP_OVERLAP) \
    AWAIT(FREE(turn), turn / STAGES + 1) \
    if (ITEM % 128 == 0) \
        IS_PLAIN(stage) = isPlain; \
    if (isPlain) \
        BOTH(STORE_PLAIN) \
    else \
        BOTH(STORE_PARTS) \
    INSTRUCTION("fence.proxy.async.shared::cta;") \
    WARP_ARRIVES(FULL(turn))

#define OF_LEFT(word, part, apart) DESCRIPTOR(stage + PLACE(Left, word, part, warpgroup * 64), apart)
#define OF_RIGHT(word, part, apart) DESCRIPTOR(stage + PLACE(Right, word, part, 0), apart)

// Returns the turn of the next tile's first step.
INLINE uint multiply_steps(float* sums, uint room, uint warpgroup, uint turn, uint steps)
{
    UNROLLED
    for (uint at = 0; at < WIDTH / 2; at++)
        sums[at] = 0;
    ROLLED
    for (uint step = 0; step < steps; step++, turn++) {
        const uint stage = STAGE(turn);
        AWAIT(FULL(turn), turn / STAGES)
        INSTRUCTION("wgmma.fence.sync.aligned;")
        UNROLLED
        for (uint part = 2; part > 0; part--) {
            // That part with the high one, and then the part before it with itself.
            UNROLLED
            for (uint word = 0; word < STEP / WORD_TERMS; word++)
                MULTIPLY("bf16", OF_LEFT(word, 0, part * PLANE(Left)), OF_RIGHT(word, part, part * PLANE(Right)), 2 - part + word)
            UNROLLED
            for (uint word = 0; word < STEP / WORD_TERMS; word += 2)
                MULTIPLY("bf16", OF_LEFT(word, part - 1, WORD_BYTES(Left)), OF_RIGHT(word, part - 1, WORD_BYTES(Right)), 1)
        }
        const uint isPlain = IS_PLAIN(stage);
        INSTRUCTION("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;")
        if (isPlain) {
            ROLLED
            for (uint k = 0; k < STEP; k++) {
                local const float *lefts = &PLAIN_TERM(Left, k, OWN_ROW), *rights = &PLAIN_TERM(Right, k, OWN_COLUMN);
                UNROLLED
                for (uint at = 0; at < WIDTH / 2; at++)
                    sums[at] = fma(lefts[4 * ROW_OF(at)], rights[4 * COLUMN_OF(at)], sums[at]);
            }
        } else {
            TAKE_SUMS()
        }
        WARP_ARRIVES(FREE(turn))
    }
    return turn;
}

#endif
)CL"
