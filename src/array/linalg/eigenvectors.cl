R"CL(
// The eigenvalues and eigenvectors of a symmetric matrix of float64. A reflection is I - u u', where u is a row of
// `reflectors` that starts at the diagonal. `bands` has the diagonal of the tridiagonal matrix, then the elements beside
// that, and then two vectors that the steps of tridiagonalize hand on in turn.

#define DIAGONAL(at) bands[at]
#define BESIDE(at) bands[order + (at)]

DEFINE_OF_LANE(value_of_lane, Value)

// Gives every item the sums of all. It has a barrier, after which it still reads `ofWarps`.
INLINE void sum_in_group(Value* sums, int count, local Value* ofWarps, local uint* room)
{
    UNROLLED_IN_WARP
    for (int at = 0; at < count; at++) {
        UNROLLED_IN_WARP
        for (uint step = 1; step < WARP; step *= 2)
            sums[at] += value_of_lane(sums[at], LANE ^ step, room);
        if (LANE == 0)
            ofWarps[at * WARPS + ITEM / WARP] = sums[at];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLLED
    for (int at = 0; at < count; at++) {
        sums[at] = ofWarps[at * WARPS];
        UNROLLED
        for (int warp = 1; warp < WARPS; warp++)
            sums[at] += ofWarps[at * WARPS + warp];
    }
}

#if defined(IS_tridiagonalize)

#define EACH_COLUMN(first) ROLLED for (int column = (first) + ITEM; column < order; column += GROUP)
#define EACH_ROW UNROLLED for (int r = 0; r < ROWS; r++)

// Householder's step k. In one pass over its ROWS, a group applies the last reflection, and multiplies them with the
// next one. Each group finds that for itself, so none waits for another.
KERNEL(tridiagonalize)
{
    local Value ofWarps[(2 + ROWS) * WARPS];
    local uint room[GROUP];
    const int top = k + 1 + GROUP_ID * ROWS;
    global const Value *last = reflectors + k * order, *product = bands + (2 + k % 2) * order;
    Value shift = 0, squares = 0;
    EACH_COLUMN(k)
        shift += last[column] * product[column] / 2;
    sum_in_group(&shift, 1, ofWarps, room);
#define PARTNER(at) (product[at] - shift * last[at])
#define REFLECTED(row) (work[(row) * order + column] - (last[row] * PARTNER(column) + PARTNER(row) * last[column]))
    EACH_COLUMN(k + 2)
        squares += REFLECTED(k) * REFLECTED(k);
    sum_in_group(&squares, 1, ofWarps + WARPS, room);

    int column = min(k + 1, order - 1);
    // What is left out here is far below the rounding errors of any matrix that is safe. A NaN is passed on.
    const bool isDone = squares <= LEAST_PIVOT;
    const Value head = k + 1 < order ? REFLECTED(k) : 0;
    const Value beside = isDone ? head : -copysign(sqrt(head * head + squares), head);
    const Value scale = isDone ? 0 : 1 / sqrt(beside * (beside - head));
    if (GLOBAL_ID == 0) {
        column = k;
        DIAGONAL(k) = REFLECTED(k);
        BESIDE(k) = beside;
    }
    Value sums[ROWS];
    EACH_ROW
        sums[r] = 0;
    EACH_COLUMN(k + 1) {
        const Value next = (REFLECTED(k) - (column == k + 1 ? beside : 0)) * scale;
        Value elements[ROWS];
        EACH_ROW
            elements[r] = REFLECTED(top + r < order ? top + r : top);
        EACH_ROW {
            sums[r] = fma(elements[r], next, sums[r]);
            if (top + r < order)
                work[(top + r) * order + column] = elements[r];
        }
        if (GROUP_ID == 0)
            reflectors[(k + 1) * order + column] = next;
    }
    sum_in_group(sums, ROWS, ofWarps + 2 * WARPS, room);
    EACH_ROW {
        if (ITEM == r && top + r < order)
            bands[(3 - k % 2) * order + top + r] = sums[r];
    }
}

#elif defined(IS_bisect)

// 33 to this power is beyond the precision.
#define ROUNDS 11
#define EPSILON 0x1p-52
// A matrix that is smaller, or larger than the inverse, must be scaled first.
#define LEAST_BOUND 0x1p-400

// A pivot of the tridiagonal matrix less a shift, from what the pivot before it takes away. It is never 0.
INLINE Value pivot_of(Value shifted, Value taken, Value bound)
{
    const Value pivot = shifted - taken, least = bound * EPSILON * EPSILON;
    return fabs(pivot) < least ? -least : pivot;
}

// Solves for the eigenvector with a twisted factorisation, whose pivots come from both ends and meet where the vector is
// greatest. One with a large residual becomes NaN, which reflect_back reports.
INLINE void find_vector(global const Value* restrict bands, int order, Value value, Value bound,
                        global Value* restrict vector, global Value* restrict fromEnd)
{
    Value taken = 0, residual = INFINITY;
    UNROLLED_BY(4)
    for (int at = 0; at < order; at++) {
        vector[at] = -BESIDE(at) * inverse_of(pivot_of(DIAGONAL(at) - value, taken, bound));
        taken = -BESIDE(at) * vector[at];
    }
    int twist = 0;
    taken = 0;
    UNROLLED_BY(4)
    for (int at = order - 1; at >= 0; at--) {
        const Value pivot = pivot_of(DIAGONAL(at) - value, taken, bound), beside = at > 0 ? BESIDE(at - 1) : 0;
        const Value twisted = fabs(pivot + beside * vector[max(at - 1, 0)]);
        twist = twisted < residual ? at : twist;
        residual = fmin(twisted, residual);
        fromEnd[at] = -beside * inverse_of(pivot);
        taken = -beside * fromEnd[at];
    }
    Value squares = vector[twist] = 1, element = 1;
    UNROLLED_BY(4)
    for (int at = twist - 1; at >= 0; at--) {
        vector[at] = element *= vector[at];
        squares += element * element;
    }
    element = 1;
    UNROLLED_BY(4)
    for (int at = twist + 1; at < order; at++) {
        vector[at] = element *= fromEnd[at];
        squares += element * element;
    }
    const Value norm = sqrt(squares), scale = norm < INFINITY && residual <= order * EPSILON * bound * norm ? 1 / norm : NAN;
    UNROLLED_BY(4)
    for (int at = 0; at < order; at++)
        vector[at] *= scale;
}

// A warp finds one eigenvalue. In each round, its lanes count the negative pivots at 32 points.
KERNEL(bisect)
{
    local uint room[GROUP];
    const int own = GROUP_ID * WARPS + ITEM / WARP;
    Value bound = 0, sum = 0, before = 0;
    UNROLLED_BY(4)
    for (int at = 0; at < order; at++) {
        const Value reach = before + fabs(DIAGONAL(at)) + fabs(BESIDE(at));
        before = fabs(BESIDE(at));
        bound = fmax(bound, reach);
        sum += reach;
    }
    Value low = -bound * 1.125, high = -low;
    ROLLED
    for (int round = 0; round < ROUNDS; round++) {
        const Value step = (high - low) / (WARP + 1), point = low + step * (LANE + 1);
        Value taken = 0;
        int below = 0;
        UNROLLED_BY(4)
        for (int at = 0; at < order; at++) {
            const Value pivot = pivot_of(DIAGONAL(at) - point, taken, bound);
            below += pivot < 0;
            taken = BESIDE(at) * BESIDE(at) * inverse_of(pivot);
        }
        const uint passed = popcount(lanes_where(below <= own, room));
        high = passed < WARP ? fmin(low + step * (passed + 1), high) : high;
        low = fmin(low + step * passed, high);
    }
    if (LANE == 0 && own < order) {
        values[own] = (low + high) / 2;
        if (givesVectors)
            find_vector(bands, order, values[own], bound, vectors + own * order, work + own * order);
        if (!(bound > LEAST_BOUND && sum < 1 / LEAST_BOUND) || (mustFitFloat32 && bound > FLT_MAX / 2))
            *isUnsafe = 1;
    }
}

#else

#define EACH_ELEMENT UNROLLED for (int at = 0, row = ITEM; at < ITEMS; at++, row += GROUP)
// Beyond this overlap with the earlier vectors, one pass would not make a vector orthogonal to them.
#define MAX_SQUARED_OVERLAP 0x1p-54

// A group takes one eigenvector of the tridiagonal matrix to that of the whole. First it takes off what close
// eigenvalues have left in it of the earlier ones, which is the same step as a reflection.
KERNEL(reflect_back)
{
    local Value ofWarps[2 * WARPS];
    local uint room[GROUP];
    const int own = GROUP_ID, earlier = areOrthogonal ? 0 : own;
    Value vector[ITEMS], coming[ITEMS], overlap = 0;
    EACH_ELEMENT {
        vector[at] = row < order ? vectors[own * order + row] : 0;
        coming[at] = 0;
    }
    // Each step fetches the line of the next.
    ROLLED
    for (int step = 0; step < earlier + order; step++) {
        const int first = step < earlier ? 0 : earlier + order - 1 - step;
        global const Value* source = step < earlier ? vectors + step * order : reflectors + first * order;
        Value line[ITEMS], product = 0;
        EACH_ELEMENT {
            line[at] = coming[at];
            coming[at] = row >= first && row < order ? source[row] : 0;
            product = fma(line[at], vector[at], product);
        }
        sum_in_group(&product, 1, ofWarps + step % 2 * WARPS, room);
        EACH_ELEMENT
            vector[at] = fma(-product, line[at], vector[at]);
        overlap += step <= earlier ? product * product : 0;
    }
    EACH_ELEMENT {
        if (row < order)
            result[row * order + own] = vector[at];
    }
    if (!(overlap < MAX_SQUARED_OVERLAP))
        *isUnsafe = 1;
}

#endif
)CL"
