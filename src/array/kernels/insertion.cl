R"CL(
// The best k of each short row, in order. A row's elements are inserted in turn among the SLOTS best so far. An item has
// a batch of LANES rows at a time, which a core takes in vectors.

// Keeping one element in each lane is quicker than reading it again.
#define KEEPS_BEST (LANES > 1 && SLOTS == 1)

KERNEL(best_by_insertion)
{
    for (long first = GLOBAL_ID * batch; first < min((GLOBAL_ID + 1) * batch, rows); first += LANES) {
        const long lanes = LANES == 1 ? 1 : min(rows - first, (long)LANES);
        Key keys[SLOTS][LANES] = {{0}};
        uint places[SLOTS][LANES] = {{0}};
#if KEEPS_BEST
        Key bests[LANES] = {0};
#endif
        for (uint x = 0; x < (uint)length; x++) {
            SIDE_BY_SIDE
            for (long lane = 0; lane < lanes; lane++) {
                Key key = key_of(BITS_OF(ELEMENT(x, first + lane, 0)), flip);
                uint place = x;
                int moves = 0;
                UNROLLED
                for (uint slot = 0; slot < SLOTS; slot++) {
                    const Key heldKey = keys[slot][lane];
                    const uint heldPlace = places[slot][lane];
                    moves |= (key < heldKey) | (x <= slot);
                    keys[slot][lane] = moves ? key : heldKey;
                    places[slot][lane] = moves ? place : heldPlace;
                    key = moves ? heldKey : key;
                    place = moves ? heldPlace : place;
                }
#if KEEPS_BEST
                const Key bits = BITS_OF(ELEMENT(x, first + lane, 0)), best = bests[lane];
                bests[lane] = moves ? bits : best;
#endif
            }
        }
#if KEEPS_BEST
        VECTORISED
        for (long lane = 0; lane < lanes; lane++) {
            indexes[first + lane] = places[0][lane];
            values[first + lane] = bests[lane];
        }
#else
        UNROLLED
        for (uint slot = 0; slot < SLOTS; slot++) {
            ROLLED
            for (long lane = 0; lane < (slot < k ? lanes : 0); lane++) {
                indexes[(first + lane) * k + slot] = places[slot][lane];
                values[(first + lane) * k + slot] = BITS_OF(ELEMENT(places[slot][lane], first + lane, 0));
            }
        }
#endif
    }
}
)CL"
