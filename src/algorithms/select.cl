R"CL(
// Finds the places at which a mask holds. Each item has a run of them: first it counts, and once the counts have become
// the start of each item's share, it writes.

KERNEL select_places(global long* restrict shares, long count, long run, global long* restrict places PARAMETERS)
{
    const long item = get_global_id(0), end = min(count, (item + 1) * run);
#if defined(COUNTS)
    long found = 0;
    for (long x = item * run; x < end; x++)
        found += ELEMENT(x, 0, 0);
    shares[item] = found;
#else
    long next = shares[item];
    for (long x = item * run; x < end && next < shares[item + 1]; x++) {
        if (ELEMENT(x, 0, 0))
            places[next++] = x;
    }
#endif
}
)CL"
