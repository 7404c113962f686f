R"CL(
#if defined(IS_multiply_in_warpgroups)

// The results pass through local memory, a band of columns at a time, so that the loops over them can stay loops, which
// compile quickly. A warp then takes 16 rows.
#define BAND 32
#define PITCH (BAND + 8)
#define RESULTS_START (STAGES * (STAGE_BYTES + 16))
#define PARTS_START (RESULTS_START + HEIGHT * PITCH * VALUE_BYTES)
#define LAY_OUT(band) \
    ROWS_MEET() \
    UNROLLED for (uint each = 0; each < WIDTH / BAND; each++) { \
        UNROLLED for (uint at = 0; at < BAND / 2; at += 2) { \
            asm volatile("{ .reg .pred now; setp.eq.b32 now, %3, %4; @now st.shared.v2." PTX_TYPE " [%0], {%1, %2}; }" \
                         :: "r"(room + RESULTS_START + VALUE_BYTES * (OWN_ROW * PITCH + OWN_COLUMN) + VALUE_BYTES * (ROW_OF(at) * PITCH + COLUMN_OF(at))), \
                            IN_REGISTER(sums[each * (BAND / 2) + at]), IN_REGISTER(sums[each * (BAND / 2) + at + 1]), "r"(each), "r"(band) : "memory"); \
        } \
    } \
    ROWS_MEET()
#define EACH_OF_FOUR(row, first, statement) { \
    const JOIN(VALUE, 4) four = *(local JOIN(VALUE, 4)*)(results + (row) * PITCH + (first)); \
    UNROLLED for (uint at = 0; at < 4; at++) { \
        const Value product = at == 0 ? four.x : at == 1 ? four.y : at == 2 ? four.z : four.w; \
        if (x + at < (INDEX)columns) \
            statement \
    } }
#if defined(FILLER_REGISTERS)
#define TRADE_REGISTERS(change, count) INSTRUCTION("setmaxnreg." change ".sync.aligned.u32 " count ";")
#else
#define TRADE_REGISTERS(change, count)
#endif
#define EACH_TILE ROLLED for (uint task = GROUP_ID; task < (uint)tasks; task += (uint)groups)

KERNEL(multiply_in_warpgroups)
{
    // The first build, for sm_90, then has nothing to assemble.
    asm volatile(SM_90A "bra.uni start;\n exit;\n" SM_90A "start:\n .reg ." PTX_TYPE " " REGISTERS ";");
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
        TRADE_REGISTERS("dec", FILLER_REGISTERS)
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
    TRADE_REGISTERS("inc", MULTIPLIER_REGISTERS)
    local Value* const results = AT(Value, room + RESULTS_START);
    EACH_TILE {
        FIND_TILE(task)
        Value sums[WIDTH / 2];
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
        ROWS_MEET()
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
                PUT_UP_TO_FOUR(y * columns + x, columns - x, values)
            }
        }
#endif
    }
}

#endif
)CL"
