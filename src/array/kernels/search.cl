R"CL(
// For each ELEMENT, how many of the ascending OTHER are less. NaN is greater than any number.

// So many searches take each step TOGETHER, so that a core does not wait for one load at a time.
KERNEL(search_sorted)
{
    const long first = GLOBAL_ID * batch, end = min(first + batch, count);
    for (long x = first; x < end; x += TOGETHER) {
        const int searches = TOGETHER == 1 ? 1 : min(end - x, (long)TOGETHER);
        VALUE_VALUE values[TOGETHER];
        long lows[TOGETHER];
        ROLLED
        for (int k = 0; k < searches; k++) {
            values[k] = ELEMENT(x + k, 0, 0);
            lows[k] = 0;
        }
        for (long left = length; left > 0; left /= 2) {
            ROLLED
            for (int k = 0; k < searches; k++) {
                const VALUE_VALUE value = values[k], middle = OTHER(lows[k] + left / 2, 0, 0);
                lows[k] += -(long)((middle < value) | ((value != value) & (middle == middle))) & (left - left / 2);
            }
        }
        ROLLED
        for (int k = 0; k < searches; k++)
            result[x + k] = lows[k];
    }
}
)CL"
