--TEST--
A seed gives the same numbers on every device and in every release, and they are Philox's
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, Philox};

require __DIR__ . '/../support/arrays.php';

$range = range(0, 22);
$cut = fn (float $uniform, int $bits) => floor($uniform * 2 ** $bits) / 2 ** $bits;

echo "frozen\n";
show(array_map(fn ($x) => (int) ($x * 2 ** 24), DeviceArray::uniform(5, 42, DType::float32)->toArray()));
show(DeviceArray::randomInt(9, 1, 6, 42));
show(DeviceArray::randomInt(2, PHP_INT_MIN, PHP_INT_MAX, -1));
show(array_map(fn ($x) => sprintf('%.3f', $x), DeviceArray::normal(6, 42, DType::float32)->toArray()));

echo "element i is Philox's for the counter i\n";
foreach ([0, 42, -1, PHP_INT_MIN, 2 ** 32] as $seed) {
    $uniforms = array_map(fn ($i) => Philox::uniform($seed, $i), $range);
    show([
        DeviceArray::uniform(23, $seed, DType::float32)->toArray() === array_map(fn ($x) => $cut($x, 24), $uniforms),
        DeviceArray::uniform(23, $seed, DType::float16)->toArray() === array_map(fn ($x) => $cut($x, 11), $uniforms),
        DeviceArray::randomInt(23, -5, 2 ** 40, $seed)->toArray()
            === array_map(fn ($i) => Philox::integer($seed, $i, -5, 2 ** 40), $range),
    ]);
}

echo "neither shape, length nor a view changes an element\n";
$normal = fn (int|array $shape) => DeviceArray::normal($shape, 7, DType::float32);
$flat = $normal(24)->toArray();
show([$normal([4, 6])->toArray() === array_chunk($flat, 6), $normal(5)->toArray() === array_slice($flat, 0, 5)]);
show($normal(24)['1::3']->toArray() === array_column(array_chunk($flat, 3), 1));

echo "without a seed, arrays differ, but each stays what it is\n";
[$one, $other] = [DeviceArray::randomInt(4, 0, PHP_INT_MAX), DeviceArray::randomInt(4, 0, PHP_INT_MAX)];
$copy = $one->copy()->toArray();
show([$one->toArray() === $copy, $other->toArray() === $copy]);

echo "normals have mean 0, deviation 1, and the right tails\n";
$sample = $normal(4000)->toArray();
$share = fn (callable $of) => array_sum(array_map($of, $sample)) / count($sample);
show([abs($share(fn ($x) => $x)) < 0.06, abs($share(fn ($x) => $x * $x) - 1) < 0.09]);
show(abs($share(fn ($x) => (int) (abs($x) > 1.96)) - 0.05) < 0.015);
?>
--EXPECT--
frozen
[10283760,16571169,13855746,12240644,5476387]
[4,6,5,5,2,2,2,3,4]
[-962513539455039687,-7350203271565811660]
["-0.970","0.194","-1.236","1.924","-0.073","0.139"]
element i is Philox's for the counter i
[true,true,true]
[true,true,true]
[true,true,true]
[true,true,true]
[true,true,true]
neither shape, length nor a view changes an element
[true,true]
true
without a seed, arrays differ, but each stays what it is
[true,false]
normals have mean 0, deviation 1, and the right tails
[true,true]
true
