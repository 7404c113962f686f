R"CL(
// WARP neighbouring items that exchange values. Where the driver has no way of its own, they do so through `room`, a
// local uint for each item, and barriers. So all items of a group must make the same calls.

#define WARP (GROUP < 32 ? GROUP : 32)
#define WARPS (GROUP / WARP)
#define LANE (ITEM % WARP)
#define LANES_BELOW ((1u << LANE) - 1)
#define IS_LAST_OF(lanes) (((lanes) & (~1u << LANE)) == 0)

#if defined(WARPS_IN_PTX) && GROUP >= 32

#define WARP_BARRIER() asm volatile("bar.warp.sync 0xffffffff;" ::: "memory")
// Before a loop that exchanges values. With barriers, copies of it would only be slow to compile.
#define UNROLLED_IN_WARP UNROLLED
// False only if it holds for no lane.
#define MAY_HOLD_IN_WARP(holds) (lanes_where(holds, room) != 0)

INLINE uint word_of_lane(uint word, uint lane, local uint* room)
{
    uint theirs;
    asm volatile("shfl.sync.idx.b32 %0, %1, %2, 31, 0xffffffff;" : "=r"(theirs) : "r"(word), "r"(lane));
    return theirs;
}

INLINE uint lanes_where(uint holds, local uint* room)
{
    uint lanes;
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; }"
                 : "=r"(lanes) : "r"(holds));
    return lanes;
}

// Those that agree in one bit. v * -1 + -1 is ~v, but is left to the multiplier, which has little else to do.
INLINE uint lanes_agreeing(uint bit, uint allLanes)
{
    uint lanes;
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff;"
                 "@!p mad.lo.s32 %0, %0, %2, %2; }" : "=r"(lanes) : "r"(bit), "r"(allLanes));
    return lanes;
}

// Those with the same word, of which only the low `bits` may differ. This is quicker than the instruction for it.
INLINE uint lanes_alike(uint word, uint bits, local uint* room)
{
    uint below, others;
    asm("mov.u32 %0, %%lanemask_lt; mov.u32 %1, %%lanemask_ge;" : "=r"(below), "=r"(others));
    const uint allLanes = below | others;
    uint lanes = bits % 2 ? lanes_agreeing(word & 1u << (bits - 1), allLanes) : ~0u;
    UNROLLED
    for (uint bit = 0; bit + 1 < bits; bit += 2) {
        const uint one = lanes_agreeing(word & 1u << bit, allLanes), other = lanes_agreeing(word & 2u << bit, allLanes);
        asm("lop3.b32 %0, %0, %1, %2, 0x80;" : "+r"(lanes) : "r"(one), "r"(other));
    }
    return lanes;
}

#elif defined(WARPS_IN_SUB_GROUPS) && GROUP >= 32

#undef ATTRIBUTES
#define ATTRIBUTES __attribute__((intel_reqd_sub_group_size(32)))
#define WARP_BARRIER() sub_group_barrier(CLK_LOCAL_MEM_FENCE)
#define UNROLLED_IN_WARP _Pragma("unroll 1")
#define MAY_HOLD_IN_WARP(holds) sub_group_any(holds)

#define word_of_lane(word, lane, room) intel_sub_group_shuffle((uint)(word), (uint)(lane) % 32)
#define lanes_where(holds, room) sub_group_reduce_add((uint)((holds) != 0) << LANE)

INLINE uint lanes_alike(uint word, uint bits, local uint* room)
{
    uint lanes = ~0u;
    for (uint bit = 0; bit < bits; bit++)
        lanes &= lanes_where(word >> bit & 1, room) ^ ((word >> bit & 1) - 1);
    return lanes;
}

#else

#if IN_GROUPS
#define WARP_BARRIER() barrier(CLK_LOCAL_MEM_FENCE)
#else
#define WARP_BARRIER()
#endif
#define UNROLLED_IN_WARP _Pragma("unroll 1")
#define MAY_HOLD_IN_WARP(holds) true

INLINE uint word_of_lane(uint word, uint lane, local uint* room)
{
    room[ITEM] = word;
    WARP_BARRIER();
    const uint theirs = room[ITEM - LANE + lane % WARP];
    WARP_BARRIER();
    return theirs;
}

INLINE uint lanes_with(uint word, uint wanted, local uint* room)
{
    room[ITEM] = word;
    WARP_BARRIER();
    uint lanes = 0;
    for (uint lane = 0; lane < WARP; lane++)
        lanes |= (uint)(room[ITEM - LANE + lane] == wanted) << lane;
    WARP_BARRIER();
    return lanes;
}

#define lanes_where(holds, room) lanes_with((holds) != 0, 1, room)
#define lanes_alike(word, bits, room) lanes_with(word, word, room)

#endif

// Defines `name` as word_of_lane for another type.
#define DEFINE_OF_LANE(name, Type) \
    INLINE Type name(Type value, uint lane, local uint* room) \
    { \
        union { uint words[2]; Type value; } both = {{0, 0}}; \
        both.value = value; \
        both.words[0] = word_of_lane(both.words[0], lane, room); \
        if (sizeof(Type) > 4) \
            both.words[1] = word_of_lane(both.words[1], lane, room); \
        return both.value; \
    }

// The sum over a team of neighbours, whose size is a power of two.
INLINE uint sum_of_team(uint word, uint team, local uint* room)
{
    for (uint step = 1; step < team; step *= 2)
        word += word_of_lane(word, LANE ^ step, room);
    return word;
}
)CL"
