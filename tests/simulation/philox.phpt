--TEST--
Philox gives frozen values, which are those of Random123's Philox4x32-10
--FILE--
<?php

use Rindow\OpenCL\Philox;

require __DIR__ . '/../support/common.php';

/** The generator in 16-bit arithmetic, since Philox cannot be given the last two words of a counter. */
function words(array $counter, array $key): array
{
    $multiply = function (int $a, int $b): array {
        $upper = ($a >> 16) * $b + (($a & 0xffff) * $b >> 16);
        return [$upper >> 16, ($upper & 0xffff) << 16 | ($a & 0xffff) * $b & 0xffff];
    };
    for ($round = 0; $round < 10; $round++) {
        [$high0, $low0] = $multiply($counter[0], 0xD2511F53);
        [$high1, $low1] = $multiply($counter[2], 0xCD9E8D57);
        $counter = [$high1 ^ $counter[1] ^ $key[0], $low1, $high0 ^ $counter[3] ^ $key[1], $low0];
        $key = [$key[0] + 0x9E3779B9 & 0xffffffff, $key[1] + 0xBB67AE85 & 0xffffffff];
    }
    return $counter;
}

/** The high 64 bits of the product of four words and a span, by long multiplication. */
function scaled(array $words, int $span): int
{
    $product = array_fill(0, 13, 0);
    for ($i = 0; $i < 8; $i++) {
        for ($j = 0; $j < 4; $j++) {
            $product[$i + $j] += ($words[3 - ($i >> 1)] >> $i % 2 * 16 & 0xffff) * ($span >> $j * 16 & 0xffff);
        }
    }
    for ($i = 0; $i < 12; $i++) {
        $product[$i + 1] += $product[$i] >> 16;
        $product[$i] &= 0xffff;
    }
    return $product[11] << 48 | $product[10] << 32 | $product[9] << 16 | $product[8];
}

echo "the known answers\n";
vprintf("%08x %08x %08x %08x\n", words([0, 0, 0, 0], [0, 0]));
vprintf("%08x %08x %08x %08x\n", words(array_fill(0, 4, 0xffffffff), [0xffffffff, 0xffffffff]));
vprintf("%08x %08x %08x %08x\n", words([0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344], [0xa4093822, 0x299f31d0]));

echo "the formulas\n";
mt_srand(1);
$wrong = 0;
for ($trial = 0; $trial < 1000; $trial++) {
    [$seed, $counter, $span] = array_map(fn () => mt_rand(PHP_INT_MIN, PHP_INT_MAX), [1, 2, 3]);
    $span = $span >> $trial % 64 & PHP_INT_MAX | 1;
    $halves = fn (int $bits) => [$bits & 0xffffffff, $bits >> 32 & 0xffffffff];
    $w = words([...$halves($counter), 0, 0], $halves($seed));
    [$u, $v] = [($w[0] << 21 | $w[1] >> 11) / 2 ** 53, ($w[2] << 21 | $w[3] >> 11) / 2 ** 53];
    $wrong += Philox::uniform($seed, $counter) !== $u;
    $wrong += abs(Philox::normal($seed, $counter) - sqrt(-2 * log(1 - $u)) * cos(2 * M_PI * $v)) > 1e-14;
    $wrong += Philox::integer($seed, $counter, -5, $span - 6) !== scaled($w, $span) - 5;
    $wrong += Philox::integer($seed, $counter, PHP_INT_MIN, PHP_INT_MAX - 1) !== (scaled($w, -1) ^ PHP_INT_MIN);
    $wrong += Philox::integer($seed, $counter, PHP_INT_MIN, PHP_INT_MAX) !== (($w[0] << 32 | $w[1]) ^ PHP_INT_MIN);
}
show($wrong);

echo "frozen\n";
foreach ([[0, 0], [42, 7], [-1, PHP_INT_MIN]] as [$seed, $counter]) {
    show([
        Philox::uniform($seed, $counter),
        round(Philox::normal($seed, $counter), 12),
        Philox::integer($seed, $counter, 1, 6),
        Philox::integer($seed, $counter, PHP_INT_MIN, PHP_INT_MAX),
    ]);
}
show(Philox::integer(seed: 1, counter: 2, min: 3, max: 3));
fails(fn () => Philox::integer(1, 2, 4, 3));
?>
--EXPECT--
the known answers
6627e8d5 e169c58d bc57ac4c 9b00dbd8
408f276d 41c83b0e a20bc7c6 6d5451fd
d16cfe09 94fdcceb 5001e420 24126ea1
the formulas
0
frozen
[0.3990464708489645,-0.090473058441,3,-1862263915586927219]
[0.3583605106473168,0.794324279628,3,-2612787410819855227]
[0.8281330853706668,-0.19713643167,5,6052987047949378471]
3
InvalidArgumentException: Rindow\OpenCL\Philox::integer(): Argument #3 ($min) must be at most $max, 3, but is 4
