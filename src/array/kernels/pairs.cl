R"CL(
// Stores ELEMENT_0 and ELEMENT_1 side by side, as the parts of complex numbers. A group computes `run` pairs.

#if IN_GROUPS

KERNEL(pairs)
{
    typedef JOIN(RESULT, 2) Pair;
    const INDEX first = (INDEX)GROUP_ID * (GROUP * EACH) + ITEM;
    Pair values[EACH];
    // Past the end the last element is read again, so that no load waits for a branch.
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        const INDEX at = min(first + k * GROUP, (INDEX)count - 1);
        const INDEX y = IS_ONE_ROW ? 0 : at / (INDEX)columns, x = at - y * (INDEX)columns;
        values[k] = (Pair)((RESULT)ELEMENT_0(x, y, 0), (RESULT)ELEMENT_1(x, y, 0));
    }
    UNROLLED
    for (uint k = 0; k < EACH; k++) {
        if (first + k * GROUP < (INDEX)count)
            ((global Pair*)result)[first + k * GROUP] = values[k];
    }
}

#else

KERNEL(pairs)
{
    const long end = min((GLOBAL_ID + 1) * run, count);
    for (long at = GLOBAL_ID * run, lanes; at < end; at += lanes) {
        const long y = at / columns, x = at - y * columns;
        lanes = min(min(end - at, columns - x), (long)BLOCK_LANES);
        PREPARE_ELEMENT_0(BLOCK_LANES, lanes, x + lane, y, 0)
        PREPARE_ELEMENT_1(BLOCK_LANES, lanes, x + lane, y, 0)
        global RESULT* restrict target = result + 2 * at;
        EACH_LANE(lanes) {
            const RESULT first = PREPARED_ELEMENT_0(x + lane, y, 0), second = PREPARED_ELEMENT_1(x + lane, y, 0);
            target[2 * lane] = first;
            target[2 * lane + 1] = second;
        }
    }
}

#endif
)CL"
