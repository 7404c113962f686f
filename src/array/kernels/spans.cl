R"CL(
// One level of reducing spans of any lengths. Each span merges what it has before its first whole block and after its
// last. The blocks between are elements of the next level, so no item has more to do than two blocks.

typedef VALUE_VALUE Value;

KERNEL(reduce_spans)
{
    const long first = GLOBAL_ID * batch;
    for (long span = first; span < min(first + batch, spans); span++) {
        const long begin = (starts[span] + unit - 1) / unit, end = (span + 1 < spans ? starts[span + 1] : count) / unit;
        Value total = unit == 1 ? neutral : totals[span];
        for (long x = begin; x < end;) {
            if (x % BLOCK == 0 && end - x >= BLOCK) {
                x = end / BLOCK * BLOCK;
            } else {
                const Value next = ELEMENT(x, 0, 0);
                total = MERGED(total, next);
                x++;
            }
        }
        totals[span] = total;
    }
}
)CL"
