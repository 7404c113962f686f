R"CL(
// For each ELEMENT, how many of the ascending OTHER are less. NaN is greater than any number.

KERNEL(search_sorted)
{
    const long first = GLOBAL_ID * batch;
    for (long x = first; x < min(first + batch, count); x++) {
        const VALUE_VALUE value = ELEMENT(x, 0, 0);
        long low = 0;
        for (long left = length; left > 0; left /= 2) {
            const VALUE_VALUE middle = OTHER(low + left / 2, 0, 0);
            low += (middle < value) | ((value != value) & (middle == middle)) ? left - left / 2 : 0;
        }
        result[x] = low;
    }
}
)CL"
