R"CL(
// The partial results of a ReductionGroup. REDUCTIONS(X) calls X(k) for each reduction, and OUTPUTS(X) for each root of
// the epilogue. A partial result is a pair: the value so far, and its rounding error, its index or nothing.

#define FIRST(k) VALUE_##k##_VALUE
#define SECOND(k) JOIN(SECOND_, PART_##k)(k)
#define NO_SECOND(k) JOIN(NO_SECOND_, PART_##k)
#define SECOND_AT(k, index) JOIN(SECOND_AT_, PART_##k)(index)
// Merges the pair (c, d) into (a, b).
#define MERGE(k, a, b, c, d) JOIN(MERGE_, PART_##k)(k, a, b, c, d)
#define FINISHED(k) JOIN(FINISHED_, PART_##k)(k)
#define FINISH(k, a, b) JOIN(FINISH_, PART_##k)(a, b)

// Knuth's two-sum. After an infinity the error is NaN, and is left out.
#define SECOND_COMPENSATED(k) FIRST(k)
#define NO_SECOND_COMPENSATED -0.0f
#define SECOND_AT_COMPENSATED(index) -0.0f
#define MERGE_COMPENSATED(k, a, b, c, d) { const FIRST(k) sum = a + c, taken = sum - a; b += ((a - (sum - taken)) + (c - taken)) + d; a = sum; }
#define FINISHED_COMPENSATED(k) FIRST(k)
#define FINISH_COMPENSATED(a, b) (isfinite(b) ? a + b : a)

#if defined(NARROW_INDEXES)
#define SECOND_INDEXED(k) int
#define NO_SECOND_INDEXED INT_MAX
#else
#define SECOND_INDEXED(k) long
#define NO_SECOND_INDEXED LONG_MAX
#endif
#define SECOND_AT_INDEXED(index) (index)
#define MERGE_INDEXED(k, a, b, c, d) { const int wins = a != a ? (c != c) & (d < b) : MERGED_##k(a, c) | ((c == a) & (d < b)); a = wins ? c : a; b = wins ? d : b; }
#define FINISHED_INDEXED(k) long
#define FINISH_INDEXED(a, b) (b)

#define SECOND_PLAIN(k) uchar
#define NO_SECOND_PLAIN 0
#define SECOND_AT_PLAIN(index) 0
#define MERGE_PLAIN(k, a, b, c, d) a = MERGED_##k(a, c);
#define FINISHED_PLAIN(k) FIRST(k)
#define FINISH_PLAIN(a, b) (a)

// A Part has the pairs of all the reductions.
#define FIELDS(k) FIRST(k) first_##k; SECOND(k) second_##k;
#if defined(REDUCTIONS)
typedef struct { REDUCTIONS(FIELDS) } Part;
#endif

#define CLEAR_FIELD(k) cleared.first_##k = neutral_##k; cleared.second_##k = NO_SECOND(k);
#define CLEAR(target) { Part cleared; REDUCTIONS(CLEAR_FIELD) target = cleared; }

// Sets `target` to the terms at (x, y, z), which have that index along the reduced axes.
#define READ_FIELD(k) terms.first_##k = ELEMENT_##k(termX, termY, termZ); terms.second_##k = SECOND_AT(k, termIndex);
#define READ_FIELDS(field, target, x, y, z, index) { \
    const long termX = x, termY = y, termZ = z, termIndex = index; \
    Part terms; REDUCTIONS(field) target = terms; }
#define READ_TERMS(target, x, y, z, index) READ_FIELDS(READ_FIELD, target, x, y, z, index)
#define READ_PREPARED_FIELD(k) terms.first_##k = PREPARED_ELEMENT_##k(termX, termY, termZ); terms.second_##k = SECOND_AT(k, termIndex);
#define READ_PREPARED(target, x, y, z, index) READ_FIELDS(READ_PREPARED_FIELD, target, x, y, z, index)

#define MERGE_FIELD(k) MERGE(k, into.first_##k, into.second_##k, from.first_##k, from.second_##k)
#define MERGE_PARTS(target, source) { Part into = target; const Part from = source; REDUCTIONS(MERGE_FIELD) target = into; }

// The same for terms that come after all that `target` has seen, so that they win no tie. That starts with CLEAR_AT the
// first index, which is the result if no term wins.
#define FOLLOW(k, a, b, c, d) JOIN(FOLLOW_, PART_##k)(k, a, b, c, d)
#define FOLLOW_COMPENSATED MERGE_COMPENSATED
#define FOLLOW_INDEXED(k, a, b, c, d) { const int wins = (a == a) & MERGED_##k(a, c); a = wins ? c : a; b = wins ? d : b; }
#define FOLLOW_PLAIN MERGE_PLAIN
#define FOLLOW_FIELD(k) FOLLOW(k, into.first_##k, into.second_##k, from.first_##k, from.second_##k)
#define FOLLOW_TERMS(target, source) { Part into = target; const Part from = source; REDUCTIONS(FOLLOW_FIELD) target = into; }
#define START_FIELD(k) cleared.first_##k = neutral_##k; cleared.second_##k = SECOND_AT(k, firstIndex);
#define CLEAR_AT(target, index) { const long firstIndex = index; Part cleared; REDUCTIONS(START_FIELD) target = cleared; }
// Adds to their indexes. A choice among small constants, and then one addition, keeps those in 32 bits.
#define MOVE_FIELD(k) moved.second_##k += (SECOND(k))SECOND_AT(k, distance);
#define MOVE_TERMS(target, by) { const long distance = by; Part moved = target; REDUCTIONS(MOVE_FIELD) target = moved; }
// Makes terms count for nothing there, unless they are new.
#define MASK_FIELD(k) masked.first_##k = keeps ? masked.first_##k : neutral_##k;
#define MASK_TERMS(target, isNew) { const int keeps = isNew; Part masked = target; REDUCTIONS(MASK_FIELD) target = masked; }

// The same for two that hold a few terms each. Their sum is plain, as within a pairwise sum.
#define PAIR_COMPENSATED(k, a, b, c, d) a += c;
#if IN_GROUPS
#define PAIR_INDEXED MERGE_INDEXED
#else
#define PAIR_INDEXED FOLLOW_INDEXED
#endif
#define PAIR_PLAIN MERGE_PLAIN
#define PAIR_FIELD(k) JOIN(PAIR_, PART_##k)(k, into.first_##k, into.second_##k, from.first_##k, from.second_##k)
#define PAIR_TERMS(target, source) { Part into = target; const Part from = source; REDUCTIONS(PAIR_FIELD) target = into; }

// A CPU keeps a Part for each of many lanes, in an array for each field, so that a loop over the lanes is vectorised.
#define LANES_OF_FIELD(k) FIRST(k) firsts_##k[LANES]; SECOND(k) seconds_##k[LANES];
#define GET_FIELD(k) got.first_##k = firsts_##k[gotLane]; got.second_##k = seconds_##k[gotLane];
#define GET_LANE(target, lane) { const long gotLane = lane; Part got; REDUCTIONS(GET_FIELD) target = got; }
#define SET_FIELD(k) firsts_##k[setLane] = set.first_##k; seconds_##k[setLane] = set.second_##k;
#define SET_LANE(lane, source) { const long setLane = lane; const Part set = source; REDUCTIONS(SET_FIELD) }
#define CLEAR_LANE(lane) { Part empty; CLEAR(empty) SET_LANE(lane, empty) }
#define MERGE_INTO_LANE(lane, source) { Part ofLane; GET_LANE(ofLane, lane) MERGE_PARTS(ofLane, source) SET_LANE(lane, ofLane) }
#define FOLLOW_IN_LANE(lane, source) { Part ofLane; GET_LANE(ofLane, lane) FOLLOW_TERMS(ofLane, source) SET_LANE(lane, ofLane) }
// Merges the LANES of one reduction in a tree, into the first. That is a pairwise sum, and so is that of their errors.
#define FOLD(k, a, b, c, d) JOIN(FOLD_, PART_##k)(k, a, b, c, d)
#define FOLD_COMPENSATED(k, a, b, c, d) { a += c; b += d; }
#define FOLD_INDEXED MERGE_INDEXED
#define FOLD_PLAIN MERGE_PLAIN
#define FOLD_HALF(k, width) \
    UNROLLED \
    for (int low = 0; low < (LANES > width ? width : 0); low++) \
        FOLD(k, firsts_##k[low], seconds_##k[low], firsts_##k[low + width], seconds_##k[low + width])
#define FOLD_LANES(k) FOLD_HALF(k, 8) FOLD_HALF(k, 4) FOLD_HALF(k, 2) FOLD_HALF(k, 1)
// Merges `count` lanes from `first` on in a tree, into the first of them.
#define MERGE_LANES(first, count) \
    for (long left = count, kept = (left + 1) / 2; left > 1; left = kept, kept = (left + 1) / 2) { \
        for (long low = 0; low < left - kept; low++) { \
            Part high; \
            GET_LANE(high, (first) + kept + low) \
            MERGE_INTO_LANE((first) + low, high) \
        } \
    }

// Runs the epilogue for one position, where GIVEN(k) is the result of a reduction.
#define PUT_OUTPUT(k) PUT(OUTPUT_##k, output_##k, outputAt, EPILOGUE_##k(outputAt, 0, 0));
#define PUT_OUTPUTS(at) { const long outputAt = at; OUTPUTS(PUT_OUTPUT) }
)CL"
