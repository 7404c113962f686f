R"CL(
// Sorts short rows in one launch: a team of items counts what comes before one element, and puts it there.

#if defined(IS_sort_by_rank)

KERNEL(sort_by_rank)
{
#if IN_GROUPS
    local uint room[GROUP];
    const uint team = teamItems;
    const long at = GLOBAL_ID >> popcount(team - 1), element = min(at, count - 1);
    const uint member = ITEM & (team - 1);
#else
    const uint team = 1, member = 0;
    const long first = GLOBAL_ID * batch;
    for (long at = first, element = first; at < min(first + batch, count); element = ++at)
#endif
    {
        const uint place = element % length;
        global const Key* row = source + (offset + element - place);
        const Key own = key_of(row[place], flip);
        uint rank = 0;
        SIDE_BY_SIDE
        for (int other = member; other < (int)length; other += team) {
            const Key key = key_of(row[other], flip);
            rank += (key < own) | ((key == own) & (other < (int)place));
        }
#if IN_GROUPS
        rank = sum_of_team(rank, team, room);
#endif
        if (givesBits && member == 0 && at < count)
            sorted[at - place + rank] = row[place];
        if (givesIndexes && member == 0 && at < count)
            indexes[at - place + rank] = place;
    }
}

#endif
)CL"
