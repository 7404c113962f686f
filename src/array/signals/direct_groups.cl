R"CL(
// The sums of a Stencil. Neighbouring items have neighbouring columns. Each has EACH results: below each other if it
// GOES_DOWN, so that TAPS_DOWN taps share what it reads, and else `across` columns apart.

#if IS_FLOAT
#define ADD_PRODUCT(a, b, sum) fma(a, b, sum)
#else
#define ADD_PRODUCT(a, b, sum) ((a) * (b) + (sum))
#endif
#define ROW_OF(k) (GOES_DOWN ? (k) : 0)
#define COLUMN_OF(k) (GOES_DOWN ? 0 : (k) * (INDEX)across)

KERNEL(convolve)
{
    const uint band = GROUP_ID / (uint)tilesAcross, z = band / (uint)tilesDown;
    const uint down = ITEM / (uint)across;
    const INDEX x = (INDEX)(GROUP_ID - band * (uint)tilesAcross) * (INDEX)across * (GOES_DOWN ? 1 : EACH) +
                    (INDEX)(ITEM - down * (uint)across);
    const INDEX y = ((INDEX)(band - z * (uint)tilesDown) * (INDEX)(GROUP / (uint)across) + (INDEX)down) * (GOES_DOWN ? EACH : 1);
    if (x >= (INDEX)results2 || y >= (INDEX)results1)
        return;
    const INDEX height = length1, width = length2, tapsDown = taps1, tapsAcross = taps2, step = tapStep;
    const long layer = first0 + z, top = first1 + y, left = first2 + x;
    // The taps that lie inside the signal for any of the item's results. They are found in 64 bits, since NVIDIA may
    // miscompile a 32-bit min() of a negation.
    const INDEX firstDeep = max(-layer, 0L), endDeep = min(length0 - layer, taps0);
    const INDEX firstDown = max(-top - ROW_OF(EACH - 1), 0L), endDown = min(length1 - top, taps1);
    INDEX firstAcross = 0, endAcross = tapsAcross;
    if (left < 0 || left + (taps2 - 1) * tapStep >= length2) {
        firstAcross = (max(-left - COLUMN_OF(EACH - 1), 0L) + tapStep - 1) / tapStep;
        endAcross = min((length2 - left + tapStep - 1) / tapStep, taps2);
    }

    NUMBER sums[EACH];
    UNROLLED
    for (int k = 0; k < EACH; k++)
        sums[k] = 0;
    for (INDEX deep = firstDeep; deep < endDeep; deep++) {
        for (INDEX tapY = firstDown; tapY < endDown; tapY += TAPS_DOWN) {
            const INDEX row = (INDEX)top + tapY, count = min(taps1 - tapY, (long)TAPS_DOWN);
            global const NUMBER* values = signal + (signalOffset + ((layer + deep) * height + row) * width);
            global const NUMBER* weights = taps + (tapsOffset + (deep * tapsDown + tapY) * tapsAcross);
            const bool areRowsInside = row >= 0 && row + ROW_OF(EACH - 1) + count <= height;
            for (INDEX tapX = firstAcross; tapX < endAcross; tapX++) {
                const INDEX column = (INDEX)left + tapX * step;
                if (areRowsInside && column >= 0 && column + COLUMN_OF(EACH - 1) < width) {
                    NUMBER read[EACH + TAPS_DOWN - 1];
                    UNROLLED
                    for (int k = 0; k < EACH; k++)
                        read[k] = values[ROW_OF(k) * width + column + COLUMN_OF(k)];
                    UNROLLED
                    for (int tap = 1; tap < TAPS_DOWN; tap++)
                        read[EACH - 1 + tap] = values[(EACH - 1 + min((INDEX)tap, count - 1)) * width + column];
                    UNROLLED
                    for (int tap = 0; tap < TAPS_DOWN; tap++) {
                        if (tap < count) {
                            const NUMBER weight = weights[tap * tapsAcross + tapX];
                            UNROLLED
                            for (int k = 0; k < EACH; k++)
                                sums[k] = ADD_PRODUCT(weight, read[k + tap], sums[k]);
                        }
                    }
                    continue;
                }
                for (INDEX tap = 0; tap < count; tap++) {
                    const NUMBER weight = weights[tap * tapsAcross + tapX];
                    UNROLLED
                    for (int k = 0; k < EACH; k++) {
                        const INDEX below = tap + ROW_OF(k), at = column + COLUMN_OF(k);
                        if (row + below >= 0 && row + below < height && at >= 0 && at < width)
                            sums[k] = ADD_PRODUCT(weight, values[below * width + at], sums[k]);
                    }
                }
            }
        }
    }
    UNROLLED
    for (int k = 0; k < EACH; k++) {
        if (y + ROW_OF(k) < (INDEX)results1 && x + COLUMN_OF(k) < (INDEX)results2)
            result[((INDEX)z * (INDEX)results1 + y + ROW_OF(k)) * (INDEX)results2 + x + COLUMN_OF(k)] = sums[k];
    }
}
)CL"
