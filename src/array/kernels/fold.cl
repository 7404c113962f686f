R"CL(
// Each task folds a run of elements in their order, and needs no neutral value. It starts from the carry of the task
// before it, or the first from `start`. With TOTALS it starts from its own first element.

typedef CARRY_VALUE Carry;

#if defined(KEEPS_EACH)
#define STEP(x) { carry = COMBINE(carry, ELEMENT(x, 0, 0)); PUT(RESULT, each, x, carry); }
#else
#define STEP(x) { carry = COMBINE(carry, ELEMENT(x, 0, 0)); }
#endif

// A step that fails gives 0, from which the next ones might never end.
#define HAS_FAILED (carry == 0 && COMBINE_FAILED)

KERNEL(fold)
{
    const long task = firstTask + GLOBAL_ID, end = min(count, (task + 1) * run);
    long x = task * run;
    if (x >= count)
        return;
#if defined(TOTALS)
    Carry carry = ELEMENT(x, 0, 0);
    x++;
#else
    Carry carry = task > 0 ? before[task - 1] : start;
#endif
#if defined(KEEP_LOOP_ORDER)
#pragma clang loop vectorize(disable)
#elif IN_GROUPS && IS_STRAIGHT
#pragma unroll 16
#endif
    for (; x < end; x++) {
        STEP(x)
        if (HAS_FAILED)
            break;
    }
#if defined(CUTS_LOOPS)
    // The callback fails if this loop was cut short.
    if (x < end && !HAS_FAILED)
        STEP(x)
#endif
    if (givesCarries)
        after[task] = carry;
}
)CL"
