--TEST--
float16: all 65,536 bit patterns read exactly, and every tie and near-tie rounds to nearest even
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

/** IEEE 754 binary16, from its definition, for a finite positive pattern. */
function half(int $bits): float
{
    [$exponent, $fraction] = [$bits >> 10, $bits & 1023];
    return $exponent === 0 ? $fraction * 2.0 ** -24 : (1024 + $fraction) * 2.0 ** ($exponent - 25);
}

$read = HostBuffer::fromString(pack('S*', ...range(0, 0xFFFF)), DType::float16);
$cell = new HostBuffer(1, DType::float16);
$stored = function (float $value) use ($cell) {
    $cell[0] = $value;
    return unpack('S', $cell->dump())[1];
};

$wrong = [];
for ($bits = 0; $bits <= 0x7BFF; $bits++) {
    foreach ([0 => 1.0, 0x8000 => -1.0] as $signBit => $sign) {
        $cases = [[half($bits), $bits]];
        if ($bits < 0x7BFF) {
            // The nudge is lost in a float32, so rounding twice would show.
            $tie = (half($bits) + half($bits + 1)) / 2;
            $nudge = $tie * 2.0 ** -45;
            array_push($cases, [$tie - $nudge, $bits], [$tie, $bits + $bits % 2], [$tie + $nudge, $bits + 1]);
        }
        foreach ($cases as [$value, $expected]) {
            if ($stored($sign * $value) !== ($signBit | $expected)) {
                $wrong[] = $sign * $value;
            }
        }
        if (pack('d', $read[$signBit | $bits]) !== pack('d', $sign * half($bits))) {
            $wrong[] = dechex($signBit | $bits);
        }
    }
}
show(array_slice($wrong, 0, 5));

echo "infinities, NaNs and the edges\n";
show([$read[0x7C00] === INF, $read[0xFC00] === -INF, count(array_filter($read->toArray(), 'is_nan'))]);
show(array_map(fn (float $value) => dechex($stored($value)), [INF, -INF, 65519.999, 1e-300, -1e-300, 5e-324]));
show(($stored(NAN) & 0x7FFF) > 0x7C00);
?>
--EXPECT--
[]
infinities, NaNs and the edges
[true,true,2046]
["7c00","fc00","7bff","0","8000","0"]
true
