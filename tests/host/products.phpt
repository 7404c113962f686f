--TEST--
Thin products on the host are exact at the edges of their vectors and pieces
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$shapes = [];
foreach ([1, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 4095, 4097, 8193] as $depth) {
    array_push($shapes, [1, 1, $depth, 1], [1, 9, $depth, 1], [2, 5, $depth, 3], [1, 4, $depth, 7]);
}
// Pieces of the depth, of the rows and of the columns, and shares of a batch.
array_push($shapes, [1, 1, 300_001, 1], [1, 13, 30_011, 2], [1, 1001, 203, 1], [1, 3, 211, 1003], [1, 30_001, 9, 2]);
array_push($shapes, [1, 5003, 5, 21], [1, 4, 9001, 9], [1, 11, 273, 5]);
array_push($shapes, [1, 15, 70, 2001], [1001, 17, 19, 2], [3, 401, 403, 1]);
// Narrow results, whose vectors reach into the next rows, and their transposes.
foreach ([2, 3, 4, 5, 7, 8, 9, 13, 16] as $narrow) {
    foreach ([[8, 5], [9, 2], [12, 3], [67, 1], [67, 6], [21, 259], [40_003, 3]] as [$long, $depth]) {
        array_push($shapes, [2, $long, $depth, $narrow], [2, $narrow, $depth, $long]);
    }
}

$wrong = [];
foreach ($shapes as [$batch, $rows, $depth, $columns]) {
    $left = DeviceArray::randomInt([$batch, $rows, $depth], -3, 3, seed: 1);
    $right = DeviceArray::randomInt([$batch, $depth, $columns], -3, 3, seed: 2);
    $expected = ($left->evaluate()[':, :, :, None'] * $right->evaluate()[':, None'])->sum(2)->evaluate();
    foreach ([DType::float32, DeviceArray::zeros(1)->dtype(), DType::int32] as $dtype) {
        $forms = fn (DeviceArray $side) => [
            $side->astype($dtype)->evaluate(),
            $side->transpose([0, 2, 1])->astype($dtype)->evaluate()->transpose([0, 2, 1]),
        ];
        foreach ($forms($left) as $a) {
            foreach ($forms($right) as $b) {
                if (!$a->matmul($b)->eq($expected)->all()) {
                    $wrong[] = dtypeName($a) . " $batch, $rows, $depth, $columns";
                }
            }
        }
    }
}
show($wrong);

echo "a deep sum keeps its digits\n";
$tenths = DeviceArray::full([40, 1_000_000], 0.1, DType::float32)->evaluate();
foreach ([1, 3, 8] as $columns) {
    show($tenths->matmul(DeviceArray::ones([1_000_000, $columns], DType::float32))->sub(1e5)->abs()->max() < 0.5);
}

echo "larger ones, in a CPU device's memory if it allows, have the same bits each time\n";
withHostLimit('auto', function (): void {
    $random = DeviceArray::uniform([150_000, 10], dtype: DType::float32, seed: 3);
    $bytes = withHostLimit('1G', $random->readString(...));
    $x = DeviceArray::fromString($bytes, DType::float32, [150_000, 10]);
    foreach ([fn ($x) => $x->matmul($x[0]), fn ($x) => $x[':, 0']->copy()->evaluate()->matmul($x)] as $product) {
        $exact = withHostLimit('1G', fn () => $product($x->astype(DeviceArray::zeros(1)->dtype()))->evaluate());
        show([$product($x)->readString() === $product($x)->readString(), $product($x)->isClose($exact)->all()]);
    }
});
?>
--EXPECT--
[]
a deep sum keeps its digits
true
true
true
larger ones, in a CPU device's memory if it allows, have the same bits each time
[true,true]
[true,true]
