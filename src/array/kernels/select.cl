R"CL(
// Keeps the elements, OTHER, at which a mask, ELEMENT, holds. Each warp has a run of them. First it counts, and once the
// counts have been added up to the end of each warp's share, it writes. A share is never overrun, even if the mask has
// changed in between.

#define FIND_RUN() \
    const long warp = GLOBAL_ID / WARP, begin = min(count, warp * run), end = min(count, begin + run)

#if defined(IS_count_kept)

KERNEL(count_kept)
{
    FIND_RUN();
    local uint room[GROUP];
    uint found = 0;
    for (long x = begin + LANE; x < end; x += WARP * ITEMS) {
        const int left = end - x;
        UNROLLED
        for (int k = 0; k < ITEMS; k++)
            found += k * WARP < left && ELEMENT(x + k * WARP, 0, 0);
    }
    found = sum_of_team(found, WARP, room);
    if (LANE == 0)
        counts[warp] = found;
}

#elif defined(IS_write_kept)

KERNEL(write_kept)
{
    FIND_RUN();
    const long start = warp > 0 ? ends[warp - 1] : 0;
    const uint share = ends[warp] - start;
    uint next = 0;
    result += start;
    local uint room[GROUP];
    for (int done = 0; done < (int)run; done += WARP * ITEMS) {
        const long x = begin + done + LANE;
        const int left = end - x;
        RESULT_VALUE values[ITEMS];
        uint holds[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            holds[k] = k * WARP < left && ELEMENT(x + k * WARP, 0, 0);
            values[k] = k * WARP < left ? OTHER(x + k * WARP, 0, 0) : 0;
        }
        UNROLLED_IN_WARP
        for (int k = 0; k < ITEMS; k++) {
            const uint lanes = lanes_where(holds[k], room), at = next + popcount(lanes & LANES_BELOW);
            if (holds[k] && at < share)
                PUT(RESULT, result, at, values[k]);
            next += popcount(lanes);
        }
    }
}

#else

// On a CPU one kernel does both passes, and the runs are so few that each adds up the counts before it.
KERNEL(keep_runs)
{
    FIND_RUN();
    NOT_VECTORISED
    for (long earlier = 0; earlier < warp && !isCounting; earlier++)
        result += counts[earlier];
    const uint share = isCounting ? 0 : counts[warp];
    uint found = 0;
    for (long at = begin, y = begin / columns; at < end; at = ++y * columns) {
        const long start = at - y * columns, stop = min(columns, end - y * columns);
        if (isCounting) {
            SIDE_BY_SIDE
            for (long x = start; x < stop; x++)
                found += ELEMENT(x, y, 0) != 0;
            continue;
        }
        // The mask of a block becomes bits, so the time goes to what is kept, and few branches are mispredicted.
        for (long x = start; x < stop; x += 32) {
            uint bits = 0;
            SIDE_BY_SIDE
            for (int lane = 0; lane < (int)min(stop - x, 32L); lane++)
                bits |= (uint)(ELEMENT(x + lane, y, 0) != 0) << lane;
            for (; bits != 0 && found < share; bits &= bits - 1, found++)
                PUT(RESULT, result, found, OTHER(x + popcount(~bits & (bits - 1)), y, 0));
        }
    }
    if (isCounting)
        counts[warp] = found;
}

#endif
)CL"
