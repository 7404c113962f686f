R"CL(
// Factors a panel of `rows` rows, from which all earlier panels have been subtracted. Each group factors the square
// at its top for itself, together with BELOW rows of its own, so that none waits for another.

#define SIDE 16
#define SQUARE (PANEL / SIDE)
#define HEIGHT ((PANEL + BELOW) / SIDE)

KERNEL(cholesky_panel)
{
    local Value published[2][PANEL + BELOW], pivots[PANEL];
    // The item has every SIDE-th row and column. Of the square it has only the blocks of the lower triangle.
    const int across = ITEM % SIDE, down = ITEM / SIDE;
    const long skipped = (long)GROUP_ID * BELOW;
#define ROW(r) (down + r * SIDE + (r < SQUARE ? 0 : skipped))
    Value a[HEIGHT][SQUARE];
    UNROLLED
    for (int r = 0; r < HEIGHT; r++) {
        UNROLLED
        for (int c = 0; c <= r && c < SQUARE; c++) {
            const long row = ROW(r), column = across + c * SIDE;
            a[r][c] = row < rows && column <= row ? panel[offset + row * stride + column] : row == column;
        }
    }

    // The columns are divided by the roots of their pivots at the end.
    UNROLLED
    for (int part = 0; part < SQUARE; part++) {
        ROLLED
        for (int k = 0; k < SIDE; k++) {
            local Value* column = published[k % 2];
            if (across == k) {
                UNROLLED
                for (int r = part; r < HEIGHT; r++)
                    column[down + r * SIDE] = a[r][part];
                if (down == k)
                    pivots[part * SIDE + k] = a[part][part];
            }
            barrier(CLK_LOCAL_MEM_FENCE);
            const Value inverse = -inverse_of(column[part * SIDE + k]);
            UNROLLED
            for (int c = part; c < SQUARE; c++) {
                const Value multiple = c > part || across > k ? column[across + c * SIDE] * inverse : 0;
                UNROLLED
                for (int r = c; r < HEIGHT; r++)
                    a[r][c] = fma(column[down + r * SIDE], multiple, a[r][c]);
            }
        }
    }

    barrier(CLK_LOCAL_MEM_FENCE);
    if (ITEM < PANEL) {
        if (!(pivots[ITEM] > 0 && IS_SAFE_PIVOT(pivots[ITEM])))
            *isUnsafe = 1;
        pivots[ITEM] = 1 / sqrt(pivots[ITEM]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    global Value* corner = result + (order - rows) * (order + 1);
    UNROLLED
    for (int r = 0; r < HEIGHT; r++) {
        UNROLLED
        for (int c = 0; c < SQUARE; c++) {
            const long row = ROW(r), column = across + c * SIDE;
            if (row < rows && column < rows && (r >= SQUARE || GROUP_ID == 0))
                corner[row * order + column] = c <= r && column <= row ? a[r][c] * pivots[column] : 0;
        }
    }
    // The mirror image of the group's own rows is 0.
    const long mirrored = PANEL + skipped + ITEM % BELOW;
    for (int row = ITEM / BELOW; row < PANEL && mirrored < rows; row += GROUP / BELOW)
        corner[row * order + mirrored] = 0;
}
)CL"
