R"CL(
// What the products on Hopper's tensor cores share. Each unit has one group, which goes through many tiles. Its later
// warpgroups fill a ring of STAGES in local memory, a step of the depth in each. The first two multiply those, each 64
// rows with WIDTH columns. In a stage a word is 16 bytes along the depth of one line.
// Each dtype gives FILL_STAGE() and multiply_steps().

#define HEIGHT 128
#define LINES_Left HEIGHT
#define LINES_Right WIDTH
#define WORD_TERMS (VALUE_BYTES == 8 ? 2 : 8)

#define INSTRUCTION(text) asm volatile(SM_90A text ::: "memory");
#define AT(type, address) ((local type*)(size_t)(address))

// A stage has a barrier that says it is full, and one that says it is free. `turn` counts the steps of all tiles.
#define STAGE(turn) (room + (turn) % STAGES * STAGE_BYTES)
#define FULL(turn) (room + STAGES * STAGE_BYTES + (turn) % STAGES * 8)
#define FREE(turn) (FULL(turn) + STAGES * 8)
#define AWAIT(barrier, round) \
    asm volatile(SM_90A "{ .reg .pred done; again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1; @!done bra again; }" \
                 :: "r"(barrier), "r"((round) % 2) : "memory");
#define WARP_ARRIVES(barrier) \
    asm volatile(SM_90A "{ .reg .pred first; bar.warp.sync -1; setp.eq.b32 first, %1, 0; @first mbarrier.arrive.shared::cta.b64 _, [%0]; }" \
                 :: "r"(barrier), "r"(ITEM % 32) : "memory");

// A side that is not packed is read in pieces of 16 bytes along the depth, eight to a step. The next item's piece lies in
// the direction in which the side does.
#define PIECE_TERMS (16 / VALUE_BYTES)
#define BOTH(ACTION) { ACTION(Left) ACTION(Right) }
#define EACH_PIECE(side) UNROLLED for (uint at = 0; at < LINES_##side / 16; at++)
#define EACH_TERM UNROLLED for (uint term = 0; term < PIECE_TERMS; term++)
#define PIECE_OF(side) (ALONG_DEPTH_##side ? ITEM % 8 : ITEM % 2 + (at * 64 / LINES_##side + ITEM % 128 / 2 / LINES_##side) * 2)
#define LINE_OF(side) (ALONG_DEPTH_##side ? ITEM % 128 / 8 + at * 16 : \
    LINES_##side == 128 ? ITEM % 32 / 2 + ITEM % 128 / 32 * 32 + at % 2 * 16 : ITEM % 128 / 2 % LINES_##side)
// The last step overlaps the one before it. A line past the end repeats the last, and its results are dropped.
#define FETCH(side) EACH_PIECE(side) EACH_TERM \
    terms##side[at][term] = READ_##side(IN_FOURS_##side ? (k + PIECE_OF(side) * 4) & ~3L | term : k + PIECE_OF(side) * PIECE_TERMS + term, \
                                        min(firstOf##side + LINE_OF(side), lastOf##side), matrixOf##side);
#define DROP_OVERLAP(side) EACH_PIECE(side) EACH_TERM \
    terms##side[at][term] = PIECE_OF(side) * PIECE_TERMS + term < (uint)(first - k) ? 0 : terms##side[at][term];

#define TEXT(number) TEXT_AS_IT_IS(number)
#define TEXT_AS_IT_IS(number) #number
#if VALUE_BYTES == 8
#define PTX_TYPE "f64"
#define IN_REGISTER "d"
#else
#define PTX_TYPE "f32"
#define IN_REGISTER "f"
#endif

// The tensor cores' sums are registers of PTX that C does not know, so that no compiler copies them while they are in
// use. Each block of 16 columns has eight.
#define EACH_OF_BLOCK(X, block) X(block, 0) X(block, 1) X(block, 2) X(block, 3) X(block, 4) X(block, 5) X(block, 6)
#define REGISTER(block, at) "sum" TEXT(block) "_" TEXT(at)
#define LISTED(block, at) REGISTER(block, at) ", "
#define BLOCK_LISTED(block) EACH_OF_BLOCK(LISTED, block) LISTED(block, 7)
#define REGISTERS BLOCKS_BEFORE_LAST(BLOCK_LISTED) EACH_OF_BLOCK(LISTED, LAST_BLOCK) REGISTER(LAST_BLOCK, 7)
#define TAKE_ONE(block, at) { Value sum; asm volatile("mov." PTX_TYPE " %0, " REGISTER(block, at) ";" : "=" IN_REGISTER(sum)); TAKE(block * 8 + at, sum) }
#define TAKE_BLOCK(block) EACH_OF_BLOCK(TAKE_ONE, block) TAKE_ONE(block, 7)
#define TAKE_SUMS() BLOCKS_BEFORE_LAST(TAKE_BLOCK) TAKE_BLOCK(LAST_BLOCK)

#if VALUE_BYTES == 4

// Where an item's first sum lies in the tile, and how far from it the others do.
#define OWN_ROW (ITEM / 32 * 16 + ITEM / 4 % 8)
#define OWN_COLUMN (ITEM % 4 * 2)
#define ROW_OF(at) ((at) / 2 % 2 * 8)
#define COLUMN_OF(at) ((at) / 4 * 8 + (at) % 2)
// Waits for all items that have sums of the same rows.
#define ROWS_MEET() asm volatile("bar.warp.sync -1;" ::: "memory");

// Two words of each line, the second of which lies `apart` bytes later. Neighbouring lines are neighbours in memory.
#define DESCRIPTOR(address, apart) upsample(8u, ((address) >> 4) + ((apart) << 12))
#define MULTIPLY(type, lefts, rights, adds) \
    asm volatile(SM_90A "{ .reg .pred adds; setp.ne.b32 adds, %2, 0; wgmma.mma_async.sync.aligned.m64n" TEXT(WIDTH) "k16.f32." \
                 type "." type " {" REGISTERS "}, %0, %1, adds, 1, 1, 0, 0; }" :: "l"(lefts), "l"(rights), "r"(adds) : "memory");

#endif
)CL"
