R"CL(
// What every skeleton may use. GROUP is the size of its groups, and IN_GROUPS is 1 where that is worth having.
// WARPS_IN_PTX is the major compute capability of a device that takes PTX.

#define JOINED(a, b) a##b
#define JOIN(a, b) JOINED(a, b)
#define ATTRIBUTES
#define ENTRY(name) kernel ATTRIBUTES __attribute__((reqd_work_group_size(GROUP, 1, 1))) void name(PARAMETERS, uint first_group)

// Long work takes several launches, each of which starts at its own FIRST_GROUP.
#define OWN_GROUP ((uint)get_group_id(0) + FIRST_GROUP)
#if defined(BODY_ARGUMENTS)
// A body that asks the driver for no id stays a function of its own. Its group has one item.
#define BODY static __attribute__((noinline)) void body(PARAMETERS, uint group_id)
#define KERNEL(name) BODY; ENTRY(name) { body(BODY_ARGUMENTS, OWN_GROUP); } BODY
#define GROUP_ID group_id
#define ITEM 0u
#else
#define KERNEL(name) ENTRY(name)
#define GROUP_ID OWN_GROUP
#define ITEM ((uint)get_local_id(0))
#endif
// Some drivers compute get_global_id() in 32 bits.
#define GLOBAL_ID ((long)GROUP_ID * GROUP + ITEM)
#define INLINE static __attribute__((always_inline))
// Deep nests of loops take long to compile, so a function with loops of its own may be kept apart.
#define APART static __attribute__((noinline))
#define PRAGMA(text) _Pragma(#text)
#define UNROLLED _Pragma("unroll")
#define UNROLLED_BY(count) PRAGMA(unroll count)

// Stores a value in memory of a type that defineType() has named.
#define PUT(type, pointer, at, value) JOIN(PUT_, type##_IS_HALF)(pointer, at, value)
#define PUT_0(pointer, at, value) (pointer)[at] = (value)
#define PUT_1(pointer, at, value) vstore_half_rte(value, at, pointer)

// The same for a vector of two or four, at a position that is a multiple of that.
#define PUT_VECTOR(width, type, pointer, at, values) JOIN(PUT_VECTOR_, type##_IS_HALF)(width, type, (pointer) + (at), values)
#define PUT_VECTOR_0(width, type, place, values) *(global JOINED(type, width)*)(place) = (values)
#define PUT_VECTOR_1(width, type, place, values) put_halves_##width(place, values)
#if defined(WARPS_IN_PTX) && WARPS_IN_PTX >= 8
// NVIDIA's functions store each number by itself.
INLINE uint two_halves(float low, float high)
{
    uint both;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(both) : "f"(high), "f"(low));
    return both;
}
INLINE void put_halves_2(global half* place, float2 two) { *(global uint*)place = two_halves(two.x, two.y); }
INLINE void put_halves_4(global half* place, float4 four) { *(global uint2*)place = (uint2)(two_halves(four.x, four.y), two_halves(four.z, four.w)); }
#else
#define put_halves_2(place, two) vstorea_half2_rte(two, 0, place)
#define put_halves_4(place, four) vstorea_half4_rte(four, 0, place)
#endif

// Stores the first `count` of four values in the result, or all if that is more. On a GPU few wide stores are far quicker
// than many narrow ones, so it takes the widest that their position allows.
#define PUT_TWO(at, values) PUT_VECTOR(2, RESULT, result, at, (JOIN(RESULT_VALUE, 2))((values)[0], (values)[1]))
#define PUT_UP_TO_FOUR(position, count, values) { \
    const long putAt = position; \
    if ((count) < 4) { \
        UNROLLED for (int each = 0; each < 3; each++) { \
            if (each < (count)) \
                PUT(RESULT, result, putAt + each, (values)[each]); \
        } \
    } else if ((putAt & 3) == 0) { \
        PUT_VECTOR(4, RESULT, result, putAt, (JOIN(RESULT_VALUE, 4))((values)[0], (values)[1], (values)[2], (values)[3])); \
    } else if ((putAt & 1) == 0) { \
        PUT_TWO(putAt, values); \
        PUT_TWO(putAt + 2, values + 2); \
    } else { \
        PUT(RESULT, result, putAt, (values)[0]); \
        PUT_TWO(putAt + 1, values + 1); \
        PUT(RESULT, result, putAt + 3, (values)[3]); \
    } }

// These go before a loop whose rounds do not depend on each other: one with ELEMENT, or one with EPILOGUE.
// NOT_VECTORISED is for a loop of a few rounds, which would only take longer to compile.
#if !defined(VECTOR_WIDTH)
#define VECTOR_WIDTH 16
#endif
#if defined(ASK_FOR_VECTORS)
#define VECTORISED_BY(width) PRAGMA(clang loop vectorize_width(width) interleave_count(1))
#define VECTORISED VECTORISED_BY(VECTOR_WIDTH)
#define NOT_VECTORISED _Pragma("clang loop vectorize(disable)")
#else
#define VECTORISED_BY(width)
#define VECTORISED
#define NOT_VECTORISED
#endif
// The same, and it is not unrolled either.
#define ROLLED NOT_VECTORISED _Pragma("nounroll")
#if IS_STRAIGHT
#define SIDE_BY_SIDE VECTORISED
#else
#define SIDE_BY_SIDE
#endif
#if IS_EPILOGUE_STRAIGHT
#define EPILOGUE_SIDE_BY_SIDE VECTORISED
#else
#define EPILOGUE_SIDE_BY_SIDE
#endif

// On a CPU, the driver's functions are quick only on vectors. So PREPARE_ELEMENT_k(room, count, x, y, z) calls them for
// `count` lanes, of which there are at most `room`. Its coordinates depend on `lane`. In an EACH_LANE after it,
// PREPARED_ELEMENT_k(x, y, z) then has the bits of ELEMENT_k(x, y, z).
#define HOLD(type, vector, name, room) vector name[((room) * sizeof(type) - 1) / sizeof(vector) + 1];
#if IS_STRAIGHT_IN_STAGES
#define EACH_LANE(count) VECTORISED for (long lane = 0; lane < (count); lane++)
#else
#define EACH_LANE(count) for (long lane = 0; lane < (count); lane++)
#endif
// The rounds of a callback's loop go on while that is quicker than finishing each lane alone.
#define EACH_ROUND(count) \
    for (int goingOn = (count); (count) >= 8 && goingOn * 3 > (count) && !(goingOn = 0);) \
        VECTORISED_BY(8) for (long lane = 0; lane < (count); lane++)
// Runs `statement` for each lane of any number, in blocks if those must be prepared. AT_LANE counts through them all.
#define AT_LANE (firstLane + lane)
#define BLOCK_LANES 256
#define FOR_PREPARED(k, count, x, y, z, statement) \
    for (long firstLane = 0; firstLane < (count); firstLane += BLOCK_LANES) { \
        const long blockLanes = IS_STRAIGHT ? (count) : min((long)(count) - firstLane, (long)BLOCK_LANES); \
        JOIN(PREPARE_ELEMENT_, k)(BLOCK_LANES, blockLanes, x, y, z) \
        EACH_LANE(blockLanes) \
            statement; \
        if (IS_STRAIGHT) \
            break; \
    }
)CL"
