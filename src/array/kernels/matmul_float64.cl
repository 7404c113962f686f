R"CL(
#if VALUE_BYTES == 8

// Warpgroups have no instruction for float64, so each warp multiplies for itself. It reads the least if it has 32 rows,
// and every other 16 columns.
#define OWN_ROW (ITEM / 64 * 32 + ITEM / 4 % 8)
#define OWN_COLUMN (ITEM / 32 % 2 * 16 + ITEM % 4 * 2)
#define ROW_OF(at) ((at) / 2 % 2 * 16 + (at) / 4 % 2 * 8)
#define COLUMN_OF(at) ((at) / 16 * 32 + (at) / 8 % 2 * 8 + (at) % 2)
#define ROWS_MEET() asm volatile("bar.sync %0, 64;" :: "r"(1 + ITEM / 64) : "memory");
#define TAKE(at, sum) sums[at] = sum;

// The lines of a word are turned by its bits in reverse, so that no access of eight items meets a bank twice.
#define START_Left 0
#define START_Right (HEIGHT * STEP * 8)
#define STAGE_BYTES ((HEIGHT + WIDTH) * STEP * 8)
#define PLACE(side, word, line) (START_##side + ((word) * LINES_##side + ((line) ^ 0x73516240u >> (word) * 4 & 7)) * 16)

#define FILLERS 4
#define FILLER_REGISTERS "104"
#define MULTIPLIER_REGISTERS "200"
#define IS_FILLER(turn) 1

// The instruction wants the terms of two rows side by side. So of two words of the left side, 16 lines apart, the first
// has the first term of both.
#define WORD_Left (double2)(termsLeft[at & ~1][at % 2], termsLeft[at | 1][at % 2])
#define WORD_Right (double2)(termsRight[at][0], termsRight[at][1])
#define STORE(side) EACH_PIECE(side) *AT(double2, STAGE(turn) + PLACE(side, PIECE_OF(side), LINE_OF(side))) = WORD_##side;
#define FILL_STAGE() \
    const long k = min(first, end - STEP); \
    double termsLeft[HEIGHT / 16][2], termsRight[WIDTH / 16][2]; \
    BOTH(FETCH) \
    if (k < first) \
        BOTH(DROP_OVERLAP) \
    AWAIT(FREE(turn), turn / STAGES + 1) \
    BOTH(STORE) \
    WARP_ARRIVES(FULL(turn))

// Any order of the terms will do, so an item gives those of two words.
#define FOUR(block, a, b, c, d) "{" LISTED(block, a) LISTED(block, b) LISTED(block, c) REGISTER(block, d) "}"
#define MULTIPLY(four, a) \
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 " four ", {%0, %1, %2, %3, %4, %5, %6, %7}, {%8, %9, %10, %11}, " four ";" \
                 :: "d"(a[0].x), "d"(a[0].y), "d"(a[1].x), "d"(a[1].y), "d"(a[2].x), "d"(a[2].y), "d"(a[3].x), "d"(a[3].y), \
                    "d"(b.x), "d"(b.y), "d"(laterB.x), "d"(laterB.y));
#define OF_LEFT(row) {lefts[row], lefts[row + 16], laterLefts[row], laterLefts[row + 16]}
#define MULTIPLY_BLOCK(block) { \
    const double2 b = rights[COLUMN_OF(block * 8)], laterB = laterRights[COLUMN_OF(block * 8)]; \
    MULTIPLY(FOUR(block, 0, 1, 2, 3), upper) \
    MULTIPLY(FOUR(block, 4, 5, 6, 7), lower) }
#define CLEAR_ONE(block, at) asm volatile("mov.f64 " REGISTER(block, at) ", 0.0;");
#define CLEAR_BLOCK(block) EACH_OF_BLOCK(CLEAR_ONE, block) CLEAR_ONE(block, 7)

// Returns the turn of the next tile's first step.
INLINE uint multiply_steps(double* sums, uint room, uint warpgroup, uint turn, uint steps)
{
    BLOCKS_BEFORE_LAST(CLEAR_BLOCK) CLEAR_BLOCK(LAST_BLOCK)
    ROLLED
    for (uint step = 0; step < steps; step++, turn++) {
        AWAIT(FULL(turn), turn / STAGES)
        const uint word = ITEM % 4, column = ITEM / 32 % 2 * 16 + ITEM / 4 % 8;
        local const double2* lefts = AT(double2, STAGE(turn) + PLACE(Left, word, OWN_ROW));
        local const double2* laterLefts = AT(double2, STAGE(turn) + PLACE(Left, word + 4, OWN_ROW));
        local const double2* rights = AT(double2, STAGE(turn) + PLACE(Right, word, column));
        local const double2* laterRights = AT(double2, STAGE(turn) + PLACE(Right, word + 4, column));
        const double2 upper[4] = OF_LEFT(0), lower[4] = OF_LEFT(8);
        BLOCKS_BEFORE_LAST(MULTIPLY_BLOCK) MULTIPLY_BLOCK(LAST_BLOCK)
        WARP_ARRIVES(FREE(turn))
    }
    TAKE_SUMS()
    return turn;
}

#endif
)CL"
