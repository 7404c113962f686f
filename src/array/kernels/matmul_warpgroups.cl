R"CL(
// The product of matrices on Hopper's tensor cores. Each unit has one group, which goes through many tiles. Its later
// warpgroups fill a ring of STAGES in local memory, a step of the depth in each. The first two multiply those, each 64
// rows with WIDTH columns. In a stage a word is 16 bytes: eight 16-bit numbers along the depth of one line.

#define HEIGHT 128
#define WORD_TERMS 8
#define LINES_Left HEIGHT
#define LINES_Right WIDTH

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

#else

#define TEXT(number) TEXT_AS_IT_IS(number)
#define TEXT_AS_IT_IS(number) #number

// The tensor cores' sums are registers of PTX that C does not know, so that no compiler copies them while they are in
// use. Each block of 16 columns has eight.
#define EACH_OF_BLOCK(X, block) X(block, 0) X(block, 1) X(block, 2) X(block, 3) X(block, 4) X(block, 5) X(block, 6)
#define REGISTER(block, at) "sum" TEXT(block) "_" TEXT(at)
#define LISTED(block, at) REGISTER(block, at) ", "
#define BLOCK_LISTED(block) EACH_OF_BLOCK(LISTED, block) LISTED(block, 7)
#define REGISTERS BLOCKS_BEFORE_LAST(BLOCK_LISTED) EACH_OF_BLOCK(LISTED, LAST_BLOCK) REGISTER(LAST_BLOCK, 7)
#define TAKE_ONE(block, at) { float sum; asm volatile("mov.f32 %0, " REGISTER(block, at) ";" : "=f"(sum)); TAKE(block * 8 + at, sum) }
#define TAKE_BLOCK(block) EACH_OF_BLOCK(TAKE_ONE, block) TAKE_ONE(block, 7)
#define TAKE_SUMS() BLOCKS_BEFORE_LAST(TAKE_BLOCK) TAKE_BLOCK(LAST_BLOCK)

// Where an item's first sum lies in the tile, and how far from it the others do.
#define OWN_ROW (ITEM / 32 * 16 + ITEM / 4 % 8)
#define OWN_COLUMN (ITEM % 4 * 2)
#define ROW_OF(at) ((at) / 2 % 2 * 8)
#define COLUMN_OF(at) ((at) / 4 * 8 + (at) % 2)

#define INSTRUCTION(text) asm volatile(SM_90A text ::: "memory");
// Two words of each line, the second of which lies `apart` bytes later. Neighbouring lines are neighbours in memory.
#define DESCRIPTOR(address, apart) upsample(8u, ((address) >> 4) + ((apart) << 12))
#define MULTIPLY(type, lefts, rights, adds) \
    asm volatile(SM_90A "{ .reg .pred adds; setp.ne.b32 adds, %2, 0; wgmma.mma_async.sync.aligned.m64n" TEXT(WIDTH) "k16.f32." \
                 type "." type " {" REGISTERS "}, %0, %1, adds, 1, 1, 0, 0; }" :: "l"(lefts), "l"(rights), "r"(adds) : "memory");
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

#if defined(PACKED)

#define BYTES_OF(lines) ((lines) * STEP * 2)
#define STAGE_BYTES BYTES_OF(HEIGHT + WIDTH)
#define FILLERS 1
#define TRADE_REGISTERS(change)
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

#else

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
#define TRADE_REGISTERS(change) INSTRUCTION("setmaxnreg." change ";")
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

// A piece is four terms of one line, and the next item's lies in the direction in which the side does.
#define EACH_PIECE(side) UNROLLED for (uint at = 0; at < LINES_##side / 16; at++)
#define EACH_TERM UNROLLED for (uint term = 0; term < 4; term++)
#define QUAD_OF(side) (ALONG_DEPTH_##side ? ITEM % 8 : ITEM % 2 + (at * 64 / LINES_##side + ITEM % 128 / 2 / LINES_##side) * 2)
#define LINE_OF(side) (ALONG_DEPTH_##side ? ITEM % 128 / 8 + at * 16 : ITEM % 128 / 2 % LINES_##side + at * 64 % LINES_##side)
// The last step overlaps the one before it. A line past the end repeats the last, and its results are dropped.
#define FETCH(side) EACH_PIECE(side) EACH_TERM \
    terms##side[at][term] = READ_##side(IN_FOURS_##side ? (k + QUAD_OF(side) * 4) & ~3L | term : k + QUAD_OF(side) * 4 + term, \
                                        min(firstOf##side + LINE_OF(side), lastOf##side), matrixOf##side);
#define MEASURE(side) EACH_PIECE(side) EACH_TERM largest = fmax(largest, fabs(terms##side[at][term]));
#define DROP_OVERLAP(side) EACH_PIECE(side) EACH_TERM \
    terms##side[at][term] = QUAD_OF(side) * 4 + term < (uint)(first - k) ? 0 : terms##side[at][term];
#define STORE_PLAIN(side) EACH_PIECE(side) \
    *(local float4*)&PLAIN_TERM(side, QUAD_OF(side) * 4, LINE_OF(side)) = vload4(0, terms##side[at]);
#define STORE_PARTS(side) EACH_PIECE(side) { \
    EACH_TERM terms##side[at][term] *= SCALE; \
    UNROLLED for (uint part = 0; part < 3; part++) \
        *AT(uint2, stage + PLACE(side, QUAD_OF(side) / 2, part, LINE_OF(side)) + ITEM % 2 * 8) = \
            (uint2)(take_parts(terms##side[at]), take_parts(terms##side[at] + 2)); }
#define BOTH(ACTION) { ACTION(Left) ACTION(Right) }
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

// The results pass through local memory, a band of columns at a time, so that the loops over them can stay loops, which
// compile quickly. A warp has 16 rows.
#define BAND 32
#define PITCH (BAND + 8)
#define RESULTS_START (STAGES * (STAGE_BYTES + 16))
#define PARTS_START (RESULTS_START + HEIGHT * PITCH * 4)
#define WARP_MEETS() asm volatile("bar.warp.sync -1;" ::: "memory");
#define LAY_OUT(band) \
    WARP_MEETS() \
    UNROLLED for (uint each = 0; each < WIDTH / BAND; each++) { \
        UNROLLED for (uint at = 0; at < BAND / 2; at += 2) { \
            asm volatile("{ .reg .pred now; setp.eq.b32 now, %3, %4; @now st.shared.v2.f32 [%0], {%1, %2}; }" \
                         :: "r"(room + RESULTS_START + 4 * (OWN_ROW * PITCH + OWN_COLUMN) + 4 * (ROW_OF(at) * PITCH + COLUMN_OF(at))), \
                            "f"(sums[each * (BAND / 2) + at]), "f"(sums[each * (BAND / 2) + at + 1]), "r"(each), "r"(band) : "memory"); \
        } \
    } \
    WARP_MEETS()
#define EACH_OF_FOUR(row, first, statement) { \
    const float4 four = *(local float4*)(results + (row) * PITCH + (first)); \
    UNROLLED for (uint at = 0; at < 4; at++) { \
        const Value product = at == 0 ? four.x : at == 1 ? four.y : at == 2 ? four.z : four.w; \
        if (x + at < (INDEX)columns) \
            statement \
    } }
#define EACH_TILE ROLLED for (uint task = GROUP_ID; task < (uint)tasks; task += (uint)groups)

KERNEL(multiply_in_warpgroups)
{
    // The first build, for sm_90, then has nothing to assemble.
    asm volatile(SM_90A "bra.uni start;\n exit;\n" SM_90A "start:\n .reg .f32 " REGISTERS ";");
    uint room, warpgroup, turn = 0;
#if defined(REDUCTIONS)
    enum { ROOM_BYTES = PARTS_START + 2 * HEIGHT * sizeof(Part) };
#else
    enum { ROOM_BYTES = PARTS_START };
#endif
    asm volatile(SM_90A ".shared .align 128 .b8 room[%1]; mov.u32 %0, room;" : "=r"(room) : "n"(ROOM_BYTES));
    // The shuffle shows the compiler that a whole warp has the same.
    asm volatile("shfl.sync.idx.b32 %0, %1, 0, 31, -1;" : "=r"(warpgroup) : "r"(ITEM / 128));
    if (ITEM < STAGES) {
        asm volatile(SM_90A "mbarrier.init.shared::cta.b64 [%0], %1; mbarrier.init.shared::cta.b64 [%2], 8; fence.proxy.async;"
                     :: "r"(FULL(ITEM)), "n"(FILLERS), "r"(FREE(ITEM)) : "memory");
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (warpgroup >= 2) {
        TRADE_REGISTERS("dec.sync.aligned.u32 104")
        EACH_TILE {
            FIND_TILE(task)
            ROLLED
            for (long first = begin; first < end; first += STEP, turn++) {
                if (IS_FILLER(turn)) {
                    FILL_STAGE()
                }
            }
        }
        return;
    }
    TRADE_REGISTERS("inc.sync.aligned.u32 152")
    local float* const results = AT(float, room + RESULTS_START);
    EACH_TILE {
        FIND_TILE(task)
        float sums[WIDTH / 2];
        turn = multiply_steps(sums, room, warpgroup, turn, (uint)(end - begin + STEP - 1) / STEP);
#if defined(REDUCTIONS)
        // Two items share a row.
        local Part* const parts = AT(Part, room + PARTS_START);
        const bool isInside = firstOfLeft + ITEM / 2 <= lastOfLeft;
        const long y = part * rows + (firstOfLeft + ITEM / 2);
        Part total, next;
        CLEAR(total)
        ROLLED
        for (uint band = 0; band < WIDTH / BAND; band++) {
            LAY_OUT(band)
            ROLLED
            for (uint first = ITEM % 2 * 4; first < BAND && isInside; first += 8) {
                const INDEX x = firstOfRight + band * BAND + first;
                EACH_OF_FOUR(ITEM / 2, first, { READ_TERMS(next, x + at, y, 0, x + at) MERGE_PARTS(total, next) })
            }
        }
        parts[ITEM] = total;
        WARP_MEETS()
        if (ITEM % 2 == 0 && isInside) {
            MERGE_PARTS(total, parts[ITEM + 1])
            written[y * tilesAcross + tileAcross] = total;
        }
#else
        ROLLED
        for (uint band = 0; band < WIDTH / BAND; band++) {
            LAY_OUT(band)
            const INDEX x = firstOfRight + band * BAND + ITEM % 8 * 4;
            ROLLED
            for (uint round = 0; round < 4; round++) {
                const uint row = ITEM / 32 * 16 + ITEM / 8 % 4 + round * 4;
                if (firstOfLeft + row > lastOfLeft)
                    continue;
                const long y = part * rows + (firstOfLeft + row);
                RESULT_VALUE values[4];
                EACH_OF_FOUR(row, ITEM % 8 * 4, values[at] = ELEMENT(x + at, y, 0);)
                PUT_UP_TO_FOUR(result + y * columns, x, values)
            }
        }
#endif
    }
}

#endif
)CL"
