R"CL(
// Computes every element, in rows along x. With a RESULT type it stores them in C order.

#if defined(RESULT)
#define DO(at, x, y) PUT(RESULT, result, at, ELEMENT(x, y, 0))
#else
#define DO(at, x, y) ELEMENT(x, y, 0)
#endif

#if !IN_GROUPS

KERNEL(elementwise)
{
    long at = GLOBAL_ID * run;
    const long end = min(at + run, count);
    for (long y = at / columns; at < end; y++) {
        const long row = y * columns, stop = min(columns, end - row);
        SIDE_BY_SIDE
        for (long x = at - row; x < stop; x++)
            DO(row + x, x, y);
        at = row + stop;
    }
}

#elif defined(BY_FOURS)

// One row, of which each item takes four neighbours. With `|`, a compiler sees what they have in common.
KERNEL(elementwise)
{
    long x = GLOBAL_ID << 2;
    if (x + 4 <= columns) {
        const JOIN(RESULT_VALUE, 4) values =
            (JOIN(RESULT_VALUE, 4))((RESULT_VALUE)ELEMENT(x, 0, 0), (RESULT_VALUE)ELEMENT(x | 1, 0, 0),
                                    (RESULT_VALUE)ELEMENT(x | 2, 0, 0), (RESULT_VALUE)ELEMENT(x | 3, 0, 0));
        PUT_FOUR(RESULT, result, x, values);
        return;
    }
#pragma unroll 1
    for (; x < columns; x++)
        DO(x, x, 0);
}

#else

KERNEL(elementwise)
{
    const long y = GROUP_ID / (uint)groupsInRow;
    const long x = (GROUP_ID - y * groupsInRow) * GROUP + get_local_id(0);
    if (x < columns)
        DO(y * columns + x, x, y);
}

#endif
)CL"
