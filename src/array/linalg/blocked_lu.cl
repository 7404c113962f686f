R"CL(
#if defined(IS_lu_columns)

// Takes `steps` steps of LU with partial pivoting, from column `first` of a panel. A group keeps those columns in
// registers, beside a few others of the panel. So each group finds the same pivots, and none waits for another.
//
// Matrices lie by columns. `work` has the columns that are still to do. `done` gets L and U, and in a last column the
// row that each row has come from.

// The bits of magnitudes are in their order, with NaN last.
#if IS_WIDE
typedef ulong Size;
#else
typedef uint Size;
#endif

INLINE Size size_of(Value value)
{
    const union { Value value; Size bits; } both = {value};
    return both.bits & (~(Size)0 >> 1);
}

// best_in_group() gives every item the first of the rows with the greatest size. It has a barrier.
#if defined(WARPS_IN_PTX) && WARPS_IN_PTX >= 8

INLINE uint greatest_in_warp(uint word)
{
    asm volatile("redux.sync.max.u32 %0, %0, 0xffffffff;" : "+r"(word));
    return word;
}

INLINE uint best_in_warp(Size* size, uint row)
{
    const Size own = *size;
#if IS_WIDE
    const uint high = greatest_in_warp(own >> 32);
    *size = (Size)high << 32 | greatest_in_warp(own >> 32 == high ? (uint)own : 0);
#else
    *size = greatest_in_warp(own);
#endif
    return ~greatest_in_warp(own == *size ? ~row : 0);
}

INLINE uint best_in_group(Size size, uint row, local Size* sizes, local uint* candidates)
{
    row = best_in_warp(&size, row);
    if (LANE == 0) {
        sizes[ITEM / WARP] = size;
        candidates[ITEM / WARP] = row;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    size = sizes[LANE % WARPS];
    return best_in_warp(&size, candidates[LANE % WARPS]);
}

#else

#define TEAM 16

// Returns the place of the best among so many.
INLINE uint best_among(uint first, uint step, local Size* sizes, local uint* candidates)
{
    uint best = first;
    for (uint at = first + step; at < first + TEAM * step; at += step)
        best = sizes[at] > sizes[best] || (sizes[at] == sizes[best] && candidates[at] < candidates[best]) ? at : best;
    return best;
}

INLINE uint best_in_group(Size size, uint row, local Size* sizes, local uint* candidates)
{
    sizes[ITEM] = size;
    candidates[ITEM] = row;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (ITEM < TEAM) {
        const uint best = best_among(ITEM, TEAM, sizes, candidates);
        sizes[ITEM] = sizes[best];
        candidates[ITEM] = candidates[best];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return candidates[best_among(0, 1, sizes, candidates)];
}

#endif

#define EACH_ROW UNROLLED for (int r = 0; r < ROWS; r++)
#define EACH_SLOT UNROLLED for (int c = 0; c < SLOTS; c++)

// Returns the column that a group loads into a slot. The column of origins is `width`, and there is none beyond that.
INLINE int column_of(int slot, int group, int first, int steps)
{
    const int other = group * (SLOTS - steps) + slot - steps;
    return slot < steps ? first + slot : (other < first ? other : other + steps);
}

KERNEL(lu_columns)
{
    local uint candidates[GROUP];
    local Size sizes[GROUP];
    local Value displaced[SLOTS], pivotRow[SLOTS];
    const int group = GROUP_ID, item = ITEM, own = first + item;

    Value a[ROWS][SLOTS];
    // A bit for each slot that the steps still change.
    uint changing = 0;
    EACH_SLOT {
        const int column = column_of(c, group, first, steps);
        const int isToDo = column >= first && column < width, isNew = column > width || (column == width && first == 0);
        global const Value* source = (isToDo ? work : done) + (isNew ? 0 : column * rows) + own;
        changing |= isToDo << c;
        EACH_ROW
            a[r][c] = isNew || own + r * GROUP >= rows ? (isNew ? own + r * GROUP : 0) : source[r * GROUP];
    }

    // The slots rotate, so that the column of each step is in the first, and the loop need not be unrolled.
    ROLLED
    for (int k = 0; k < steps; k++) {
        // The items before this one hold finished rows in their first place.
        Size greatest = item >= k ? size_of(a[0][0]) : 0;
        uint best = item >= k ? item : ~0u;
        UNROLLED
        for (int r = 1; r < ROWS; r++) {
            const Size size = size_of(a[r][0]);
            best = size > greatest ? item + r * GROUP : best;
            greatest = max(size, greatest);
        }
        if (item == k) {
            EACH_SLOT
                displaced[c] = a[0][c];
        }
        best = best_in_group(greatest, best, sizes, candidates);
        if (item == best % GROUP) {
            EACH_ROW {
                if (r == best / GROUP) {
                    EACH_SLOT {
                        pivotRow[c] = a[r][c];
                        a[r][c] = displaced[c];
                    }
                }
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        changing >>= 1;
        const Value pivot = pivotRow[0], inverse = inverse_of(pivot);
        if (item == k) {
            EACH_SLOT
                a[0][c] = pivotRow[c];
            if (!IS_SAFE_PIVOT(pivot))
                *isUnsafe = 1;
        }
        Value multiples[ROWS];
        EACH_ROW
            multiples[r] = r > 0 || item > k ? a[r][0] * inverse : a[r][0];
        UNROLLED
        for (int c = 1; c < SLOTS; c++) {
            const Value above = changing >> (c - 1) & 1 ? -pivotRow[c] : 0;
            EACH_ROW
                a[r][c - 1] = fma(multiples[r], r > 0 || item > k ? above : 0, a[r][c]);
        }
        EACH_ROW
            a[r][SLOTS - 1] = multiples[r];
    }

    EACH_SLOT {
        const int slot = c + steps < SLOTS ? c + steps : c + steps - SLOTS;
        const int column = column_of(slot, group, first, steps), isToDo = column >= first + steps && column < width;
        if (column <= width && (slot >= steps || group == 0)) {
            EACH_ROW {
                if (own + r * GROUP < rows)
                    (isToDo && (r > 0 || item >= steps) ? work : done)[column * rows + own + r * GROUP] = a[r][c];
            }
        }
    }
}

#else

// Solves a lower triangle of up to PANEL rows for many right sides. OTHER has its columns along y, and ELEMENT the
// sides. A warp takes SIDES of them, of which each lane has every WARP-th row.

#define PARTS (PANEL / WARP)
#define STAGE (IS_WIDE ? 16 : 32)
#define EACH_SIDE UNROLLED for (int s = 0; s < SIDES; s++)

DEFINE_OF_LANE(value_of_lane, Value)

KERNEL(substitute)
{
    local uint room[GROUP];
    local Value staged[STAGE][PANEL];
    const int lane = LANE;
    const long firstSide = ((long)GROUP_ID * WARPS + ITEM / WARP) * SIDES;
    Value x[PARTS][SIDES];
    UNROLLED
    for (int part = 0; part < PARTS; part++) {
        EACH_SIDE
            x[part][s] = part * WARP + lane < order && firstSide + s < sides
                ? ELEMENT(part * WARP + lane, firstSide + s, 0) : 0;
    }

    // The parts move up as they are finished.
    ROLLED
    for (int top = 0; top < order; top += WARP) {
        const Value inverse = !HAS_UNIT_DIAGONAL && top + lane < order ? 1 / OTHER(top + lane, top + lane, 0) : 1;
        ROLLED
        for (int start = 0; start < WARP; start += STAGE) {
            barrier(CLK_LOCAL_MEM_FENCE);
            UNROLLED
            for (int round = 0; round < STAGE * PANEL / GROUP; round++) {
                const int at = round * GROUP + ITEM, row = top + at % PANEL, column = top + start + at / PANEL;
                staged[at / PANEL][at % PANEL] = row > column && row < order ? -OTHER(row, column, 0) : 0;
            }
            barrier(CLK_LOCAL_MEM_FENCE);
            UNROLLED_IN_WARP
            for (int k = 0; k < STAGE; k++) {
                EACH_SIDE {
                    const Value found = value_of_lane(x[0][s] * inverse, start + k, room);
                    UNROLLED
                    for (int part = 0; part < PARTS; part++)
                        x[part][s] = fma(staged[k][part * WARP + lane], found, x[part][s]);
                }
            }
        }
        EACH_SIDE {
            const Value found = x[0][s] * inverse;
            if (top + lane < order && firstSide + s < sides) {
                result[offset + (firstSide + s) * sideStride + (top + lane) * rowStride] = found;
                if (!IS_FINITE(found))
                    *isUnsafe = 1;
            }
            UNROLLED
            for (int part = 1; part < PARTS; part++)
                x[part - 1][s] = x[part][s];
        }
    }
}

#endif
)CL"
