R"CL(
// Adds floats, OTHER, into bins that all groups share, by their keys, ELEMENT. They are added as ints, so the order does
// not matter. A bin has a high and a low word, whose units lie `bits` and twice `bits` places below its largest term.
// In a bin with an infinity or NaN, the two count the terms that are not below the one infinity or above the other.
// Usually two words hold every term exactly below the largest of all. Then no bin needs a unit of its own.

#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

enum { SURVEYING, FINDING, ADDING, ENDING, NOT_FINITE = 2047 };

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

// After those of the bins, `exponents` has the greatest of all, and how far below NOT_FINITE the lowest bit lies.
#define GREATEST exponents[bins]
#define DEEPEST exponents[bins + 1]

INLINE void raise_to(volatile global uint* word, uint least)
{
    if (least > *word)
        atomic_max(word, least);
}

INLINE uint depth_of(ulong bitsOfValue, uint exponent)
{
    const ulong digits = bitsOfValue | 1UL << 52;
    const uint lowest = max(exponent, 1u) + 63 - (uint)clz(digits & -digits);
    return bitsOfValue << 1 == 0 ? 0 : exponent == NOT_FINITE ? NOT_FINITE + 53 : NOT_FINITE + 53 - lowest;
}

KERNEL(sum_in_fixed_point)
{
    uint greatest = GREATEST, deepest = DEEPEST;
    const bool hasOneUnit = greatest + deepest <= NOT_FINITE + 2 * bits;
    if (pass == (hasOneUnit ? FINDING : SURVEYING))
        return;
    if (pass == ENDING) {
        if (GLOBAL_ID < bins) {
            long2 words = 0;
            for (long copy = 0; copy < copies; copy++)
                words += ((global long2*)sums)[copy * bins + GLOBAL_ID];
            result[GLOBAL_ID] = value_of(words, hasOneUnit ? greatest : exponents[GLOBAL_ID], bits);
        }
        return;
    }
    // Two neighbours each add one word of a term, so that both reach its bin in one transaction.
    const uint team = pass == ADDING ? 2 : 1, teams = GROUP >> (team - 1);
    // An item keeps the sum of a key that comes twice in a row, so that not all wait for a frequent key's bin.
    uint kept = 0, previous = 0;
    long ofKept = 0;
    sums += 2 * bins * (GROUP_ID % (uint)copies) + ITEM % 2;
    const long end = min(count, (GROUP_ID + 1) * run);
    ROLLED
    for (long first = GROUP_ID * run + (ITEM >> (team - 1)); first < end; first += teams * ITEMS) {
        uint keys[ITEMS], known[ITEMS];
        double values[ITEMS];
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const long x = first + k * teams;
            const ulong key = pass == SURVEYING ? 0 : ELEMENT(min(x, end - 1), 0, 0);
            const double value = OTHER(min(x, end - 1), 0, 0);
            const bool counts = key - firstBin < sliceBins && x < end;
            keys[k] = counts ? key : 0;
            values[k] = counts ? value : 0;
            known[k] = hasOneUnit ? greatest : exponents[keys[k]];
        }
        UNROLLED
        for (int k = 0; k < ITEMS; k++) {
            const uint exponent = as_ulong(values[k]) >> 52 & NOT_FINITE;
            if (pass == SURVEYING) {
                greatest = max(greatest, max(exponent, 1u));
                deepest = max(deepest, depth_of(as_ulong(values[k]), exponent));
                continue;
            }
            if (pass == FINDING) {
                if (exponent > known[k])
                    atomic_max(&exponents[keys[k]], exponent);
                continue;
            }
            const long2 words = words_of(values[k], known[k], bits);
            const long word = ITEM % 2 ? words.y : words.x;
            if (word == 0)
                continue;
            if (keys[k] == kept) {
                ofKept += word;
            } else if (keys[k] == previous) {
                if (ofKept != 0)
                    atom_add(sums + 2 * kept, ofKept);
                kept = previous;
                ofKept = word;
            } else {
                atom_add(sums + 2 * keys[k], word);
            }
            previous = keys[k];
        }
    }
    if (ofKept != 0)
        atom_add(sums + 2 * kept, ofKept);
    if (pass == SURVEYING) {
        raise_to(&GREATEST, greatest);
        raise_to(&DEEPEST, deepest);
    }
}
)CL"
