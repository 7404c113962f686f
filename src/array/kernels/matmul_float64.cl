R"CL(
#if VALUE_BYTES == 8

// Warpgroups have no instruction for float64, so each warp multiplies for itself. It reads the least if it has 32 rows,
// and every other 16 columns.
#define OWN_ROW (ITEM / 64 * 32 + ITEM / 4 % 8)
#define OWN_COLUMN (ITEM / 32 % 2 * 16 + ITEM % 4 * 2)
#define ROW_OF(at) ((at) / 2 % 4 * 8)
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

#define STORE(side) EACH_PIECE(side) \
    *AT(double2, STAGE(turn) + PLACE(side, PIECE_OF(side), LINE_OF(side))) = (double2)(terms##side[at][0], terms##side[at][1]);
#define FILL_STAGE() \
    const long k = min(first, end - STEP); \
    double termsLeft[HEIGHT / 16][2], termsRight[WIDTH / 16][2]; \
    BOTH(FETCH) \
    if (k < first) \
        BOTH(DROP_OVERLAP) \
    AWAIT(FREE(turn), turn / STAGES + 1) \
    BOTH(STORE) \
    WARP_ARRIVES(FULL(turn))

// Any order of the terms will do, so an item gives both of one word.
#define FOUR(block, a, b, c, d) "{" LISTED(block, a) LISTED(block, b) LISTED(block, c) REGISTER(block, d) "}"
#define MULTIPLY(four, upper, lower) \
    asm volatile("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 " four ", {%0, %1, %2, %3}, {%4, %5}, " four ";" \
                 :: "d"(upper.x), "d"(lower.x), "d"(upper.y), "d"(lower.y), "d"(b.x), "d"(b.y));
// The instruction wants the terms of two rows side by side. After wide loads, the assembler would copy them for each.
#define OF_LEFT(row) (double2)(((volatile local const double*)(lefts + row))[0], ((volatile local const double*)(lefts + row))[1])
#define MULTIPLY_BLOCK(block) { \
    const double2 b = rights[COLUMN_OF(block * 8)]; \
    MULTIPLY(FOUR(block, 0, 1, 2, 3), a[0], a[1]) \
    MULTIPLY(FOUR(block, 4, 5, 6, 7), a[2], a[3]) }
#define CLEAR_ONE(block, at) asm volatile("mov.f64 " REGISTER(block, at) ", 0.0;");
#define CLEAR_BLOCK(block) EACH_OF_BLOCK(CLEAR_ONE, block) CLEAR_ONE(block, 7)

// Returns the turn of the next tile's first step.
INLINE uint multiply_steps(double* sums, uint room, uint warpgroup, uint turn, uint steps)
{
    BLOCKS_BEFORE_LAST(CLEAR_BLOCK) CLEAR_BLOCK(LAST_BLOCK)
    ROLLED
    for (uint step = 0; step < steps; step++, turn++) {
        AWAIT(FULL(turn), turn / STAGES)
        UNROLLED
        for (uint first = 0; first < STEP / WORD_TERMS; first += 4) {
            const uint word = first + ITEM % 4, column = ITEM / 32 % 2 * 16 + ITEM / 4 % 8;
            local const double2* lefts = AT(double2, STAGE(turn) + PLACE(Left, word, OWN_ROW));
            local const double2* rights = AT(double2, STAGE(turn) + PLACE(Right, word, column));
            const double2 a[4] = {OF_LEFT(0), OF_LEFT(8), OF_LEFT(16), OF_LEFT(24)};
            BLOCKS_BEFORE_LAST(MULTIPLY_BLOCK) MULTIPLY_BLOCK(LAST_BLOCK)
        }
        WARP_ARRIVES(FREE(turn))
    }
    TAKE_SUMS()
    return turn;
}

#endif
)CL"
