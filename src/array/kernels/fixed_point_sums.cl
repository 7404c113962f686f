R"CL(
// Adds floats, OTHER, into bins that all groups share, by their keys, ELEMENT. They are added as ints, so the order does
// not matter. A bin has a high and a low word, whose units lie `bits` and twice `bits` places below its largest term.
// In a bin with an infinity or NaN, the two count the terms that are not below the one infinity or above the other.

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

enum { FINDING, ADDING, ENDING, NOT_FINITE = 2047 };

INLINE int power_of_unit(uint exponent, int bits) { return (int)max(exponent, 1u) - 1022 - bits; }

// ldexp() takes many more steps.
INLINE double scaled(double value, int power)
{
    return value * as_double((long)(power / 2 + 1023) << 52) * as_double((long)(power - power / 2 + 1023) << 52);
}

INLINE long2 words_of(double value, uint exponent, int bits)
{
    if (exponent == NOT_FINITE)
        return (long2)(!(value < INFINITY), !(value > -INFINITY));
    const double units = scaled(value, -power_of_unit(exponent, bits)), high = rint(units);
    return (long2)((long)high, (long)rint(scaled(units - high, bits)));
}

INLINE double value_of(long2 words, uint exponent, int bits)
{
    if (exponent == NOT_FINITE)
        return words.x == 0 ? -INFINITY : words.y == 0 ? INFINITY : NAN;
    return scaled(words.x + scaled(words.y, -bits), power_of_unit(exponent, bits));
}

INLINE void add_words(global long* bin, long2 words)
{
    if (words.x != 0)
        atom_add(bin, words.x);
    if (words.y != 0)
        atom_add(bin + 1, words.y);
}

KERNEL(sum_in_fixed_point)
{
    if (pass == ENDING) {
        if (GLOBAL_ID < bins) {
            long2 words = 0;
            for (long copy = 0; copy < copies; copy++)
                words += ((global long2*)sums)[copy * bins + GLOBAL_ID];
            result[GLOBAL_ID] = value_of(words, exponents[GLOBAL_ID], bits);
        }
        return;
    }
    // An item keeps the sum of a key that comes twice in a row, so that not all wait for a frequent key's bin.
    uint kept = 0, previous = 0;
    long2 ofKept = 0;
    sums += 2 * bins * (GROUP_ID % (uint)copies);
    const long end = min(count, (GROUP_ID + 1) * run);
    ROLLED
    for (long first = GROUP_ID * run + ITEM; first < end; first += GROUP * ITEMS) {
        uint keys[ITEMS], known[ITEMS];
        double values[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const long x = first + k * GROUP;
            const ulong key = ELEMENT(min(x, end - 1), 0, 0);
            const double value = OTHER(min(x, end - 1), 0, 0);
            keys[k] = key < bins ? key : 0;
            values[k] = key < bins && x < end ? value : 0;
            known[k] = exponents[keys[k]];
        }
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            if (pass == FINDING) {
                const uint exponent = as_ulong(values[k]) >> 52 & NOT_FINITE;
                if (exponent > known[k])
                    atomic_max(&exponents[keys[k]], exponent);
                continue;
            }
            const long2 words = words_of(values[k], known[k], bits);
            if (keys[k] == kept) {
                ofKept += words;
            } else if (keys[k] == previous) {
                add_words(sums + 2 * kept, ofKept);
                kept = previous;
                ofKept = words;
            } else {
                add_words(sums + 2 * keys[k], words);
            }
            previous = keys[k];
        }
    }
    add_words(sums + 2 * kept, ofKept);
}
)CL"
