// Exact nearest neighbour among images of PIXELS bytes, by squared Euclidean distance in integers.
//
// A match is one ulong, the distance above the image's index. The smallest match is then the nearest image and,
// among equally near ones, the first, in whatever order the matches are compared.
//
// The host defines PIXELS (a multiple of 16), SLICE, QUERIES_PER_GROUP, IMAGES_PER_ITEM and, for a CPU, VECTOR_SUMS.

#define CHUNKS (PIXELS / 16)

#ifdef VECTOR_SUMS
// A CPU keeps each running sum in a vector register, and squares 16 differences at once: 255 * 255 fits 16 bits.
typedef ushort16 chunk_t;
typedef uint8 sum_t;
#define WIDEN convert_ushort16

sum_t add_squares(sum_t sum, chunk_t a, chunk_t b)
{
    uint8 pairs = as_uint8((a - b) * (a - b));
    return sum + (pairs & 0xffff) + (pairs >> 16);
}

uint total(sum_t sum)
{
    return sum.s0 + sum.s1 + sum.s2 + sum.s3 + sum.s4 + sum.s5 + sum.s6 + sum.s7;
}
#else
// A GPU's registers are scalar, and it multiplies and adds 32-bit integers in one instruction.
typedef uchar16 chunk_t;
typedef uint sum_t;
#define WIDEN

sum_t add_four_squares(sum_t sum, uchar4 a, uchar4 b)
{
    int4 d = convert_int4(a) - convert_int4(b);
    return sum + d.x * d.x + d.y * d.y + d.z * d.z + d.w * d.w;
}

sum_t add_squares(sum_t sum, chunk_t a, chunk_t b)
{
    sum = add_four_squares(add_four_squares(sum, a.s0123, b.s0123), a.s4567, b.s4567);
    return add_four_squares(add_four_squares(sum, a.s89ab, b.s89ab), a.scdef, b.scdef);
}

uint total(sum_t sum)
{
    return sum;
}
#endif

// A work-group compares a tile of queries (dimension 0) with SLICE images (dimension 1), and writes each query's
// best match to matches[slice][query]. Past the last query or image it repeats that one, which changes nothing.
kernel void match_slices(global const uchar16 *images, uint image_count, uint first_index,
                         global const uchar16 *queries, uint query_count,
                         global ulong *matches, local ulong *item_matches)
{
    local chunk_t tile[QUERIES_PER_GROUP * CHUNKS];
    const uint item = get_local_id(1), items = get_local_size(1);
    const uint first_query = get_group_id(0) * QUERIES_PER_GROUP;

    for (uint i = item; i < QUERIES_PER_GROUP * CHUNKS; i += items) {
        uint query = min(first_query + i / CHUNKS, query_count - 1);
        tile[i] = WIDEN(queries[query * CHUNKS + i % CHUNKS]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    ulong best[QUERIES_PER_GROUP];
#pragma unroll
    for (uint q = 0; q < QUERIES_PER_GROUP; q++)
        best[q] = ULONG_MAX;

    const uint slice = get_group_id(1) * SLICE, end = min(slice + SLICE, image_count);
    for (uint first = slice + item * IMAGES_PER_ITEM; first < end; first += items * IMAGES_PER_ITEM) {
        // Mesa warns of an initialiser within a loop.
        sum_t sums[QUERIES_PER_GROUP][IMAGES_PER_ITEM];
#pragma unroll
        for (uint i = 0; i < QUERIES_PER_GROUP * IMAGES_PER_ITEM; i++)
            sums[i / IMAGES_PER_ITEM][i % IMAGES_PER_ITEM] = 0;
        for (uint chunk = 0; chunk < CHUNKS; chunk++) {
            chunk_t pixels[IMAGES_PER_ITEM];
#pragma unroll
            for (uint i = 0; i < IMAGES_PER_ITEM; i++)
                pixels[i] = WIDEN(images[(size_t)min(first + i, end - 1) * CHUNKS + chunk]);
#pragma unroll
            for (uint q = 0; q < QUERIES_PER_GROUP; q++) {
#pragma unroll
                for (uint i = 0; i < IMAGES_PER_ITEM; i++)
                    sums[q][i] = add_squares(sums[q][i], pixels[i], tile[q * CHUNKS + chunk]);
            }
        }
#pragma unroll
        for (uint i = 0; i < IMAGES_PER_ITEM; i++) {
#pragma unroll
            for (uint q = 0; q < QUERIES_PER_GROUP; q++)
                best[q] = min(best[q], upsample(total(sums[q][i]), first_index + min(first + i, end - 1)));
        }
    }

#pragma unroll
    for (uint q = 0; q < QUERIES_PER_GROUP; q++)
        item_matches[item * QUERIES_PER_GROUP + q] = best[q];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint q = item; q < QUERIES_PER_GROUP && first_query + q < query_count; q += items) {
        ulong nearest = ULONG_MAX;
        for (uint i = 0; i < items; i++)
            nearest = min(nearest, item_matches[i * QUERIES_PER_GROUP + q]);
        matches[get_group_id(1) * query_count + first_query + q] = nearest;
    }
}

// One work-item for each query: it leaves the best of all slices in matches[0][query].
kernel void merge_slices(global ulong *matches, uint slices, uint query_count)
{
    const uint query = get_global_id(0);
    if (query >= query_count)
        return;
    ulong best = matches[query];
    for (uint slice = 1; slice < slices; slice++)
        best = min(best, matches[slice * query_count + query]);
    matches[query] = best;
}
