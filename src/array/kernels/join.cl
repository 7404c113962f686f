R"CL(
// Stores up to four PARTS of a join, each of which has some columns of all its rows. The groups before end_k have part
// k, and an item takes four neighbours. Past the end of a row its last element is read again.

#define WRITE_PART(k, READ, first) \
    if (group >= (first) && group < (uint)end_##k) { \
        const uint columns = columns_##k, fours = (columns + 3) / 4, own = (group - (first)) * GROUP + ITEM; \
        const uint y = own / fours, x = (own - y * fours) * 4; \
        if (y >= (uint)rows) \
            return; \
        UNROLLED for (uint at = 0; at < 4; at++) \
            values[at] = READ(min(x + at, columns - 1), y, 0); \
        place = (uint)start_##k + y * (uint)pitch + x; \
        count = columns - x; \
    }

KERNEL(join_parts)
{
    const uint group = GROUP_ID;
    RESULT_VALUE values[4];
    uint place = 0, count = 0;
    WRITE_PART(0, ELEMENT, 0)
    WRITE_PART(1, OTHER, (uint)end_0)
#if PARTS > 2
    WRITE_PART(2, LEFT, (uint)end_1)
#endif
#if PARTS > 3
    WRITE_PART(3, RIGHT, (uint)end_2)
#endif
    PUT_UP_TO_FOUR(place, count, values)
}
)CL"
