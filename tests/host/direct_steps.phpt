--TEST--
Steps on elements as they lie, and conversions through 32 bits, agree with wide lanes
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$inLanes = fn (Closure $work) => withHostLimit('1G', $work);
$methods = ['add', 'sub', 'mul', 'and', 'or', 'xor', 'minimum', 'maximum', 'lt', 'le', 'gt', 'ge', 'eq', 'ne'];
$wrong = [];
foreach ([DType::int8, DType::uint8, DType::int16, DType::uint16, DType::int32, DType::uint32] as $dtype) {
    // The last is not small, and takes threads.
    foreach ([1, 33, 512, 1025, 2049, ...($dtype === DType::int32 && !onSimulator() ? [600_001] : [])] as $count) {
        $random = fn (int $seed) => DeviceArray::fromString($inLanes(
            fn () => DeviceArray::randomInt($count + 1, -2 ** 40, 2 ** 40, seed: $seed)->astype($dtype)->readString()
        ), $dtype)['1:'];
        [$a, $b] = [$random(1), $random(2)];
        $b[-1] = $a[-1];
        $wide = fn ($x) => is_int($x) ? $x : $x->astype(DType::int64);
        foreach ($methods as $method) {
            foreach ([$b, $b[-1]] as $other) {
                $found = $a->$method($other);
                $expected = $inLanes(fn () => $wide($a)->$method($wide($other))->astype($found->dtype())->readString());
                if ($found->readString() !== $expected) {
                    $wrong[] = "$method of $count " . dtypeName($a);
                }
            }
        }
        if ([$a->min(), $a->max()] !== [min($a->toArray()), max($a->toArray())]) {
            $wrong[] = "extremes of $count " . dtypeName($a);
        }
    }
}
show($wrong);

echo "floats, with NaN on either side\n";
foreach ([DType::float32, DeviceArray::linspace(0, 1, 2)->dtype()] as $dtype) {
    $a = arrayOf([NAN, 1, NAN, -INF, 2, 3], $dtype)->tile(1001)->evaluate();
    $b = arrayOf([1, NAN, NAN, 0, 2, -3], $dtype)->tile(1001)->evaluate();
    showNumbers(array_slice($a->minimum($b)->toArray(), -6));
    showNumbers(array_slice($a->maximum(1.5)->toArray(), -6));
    show(array_map(fn ($method) => $a->$method($b)->evaluate()->sum(), ['lt', 'le', 'gt', 'ge', 'eq', 'ne']));
}

echo "a number on the left, and an operand that has failed\n";
$bytes = arrayOf([0, 7, 255], DType::uint8);
show([7 - $bytes, $bytes->ge(7)]);
fails(fn () => ($bytes->intdiv($bytes)->evaluate() + 1)->max());

echo "conversions, with and without a number beyond 32 bits\n";
foreach ([[-2 ** 31, 2 ** 24 + 1, 2 ** 31 - 1], [-2 ** 31 - 1, 2 ** 24 + 1, 2 ** 31]] as $ints) {
    show(arrayOf($ints)->astype(DType::float32)->astype(DType::int64));
}
show(floatsOf([-2147483648.0, -1.9, 2147483520.0])->astype(DType::int64));
show(floatsOf([NAN, -1.9, INF])->astype(DType::int64));
?>
--EXPECT--
[]
floats, with NaN on either side
NAN NAN NAN -INF 2 -3
NAN 1.5 NAN 1.5 2 3
[1001,2002,1001,2002,1001,5005]
NAN NAN NAN -INF 2 -3
NAN 1.5 NAN 1.5 2 3
[1001,2002,1001,2002,1001,5005]
a number on the left, and an operand that has failed
[[7,0,8],[false,true,true]]
DivisionByZeroError: Division by zero
conversions, with and without a number beyond 32 bits
[-2147483648,16777216,2147483648]
[-2147483648,16777216,2147483648]
[-2147483648,-1,2147483520]
[0,-1,0]
