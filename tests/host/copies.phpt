--TEST--
The host copies views, blocks and patches of any size, with runs of every length
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for arrays that the host leaves to it');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$widest = DeviceArray::zeros(1)->dtype();
// A step that is no mere copy, on the host, shows what a view holds.
$bytesOf = fn (DeviceArray $view) => withHostLimit('1G', fn () => $view->maximum($view)->readString());
$random = fn (array $shape, int $dtype) => withHostLimit('1G', function () use ($shape, $dtype): DeviceArray {
    $ints = DeviceArray::randomInt($shape, 0, $dtype === DType::bool ? 1 : 120, seed: array_sum($shape));
    $bytes = $ints->astype($dtype)->readString();
    return withHostLimit('auto', fn () => DeviceArray::fromString($bytes, $dtype, $shape));
});
$picked = function (DeviceArray $x, array $indexes, int $axis): string {
    $shape = array_replace(array_fill(0, $x->ndim(), 1), [$axis => count($indexes)]);
    $whole = array_replace($x->shape(), [$axis => count($indexes)]);
    $all = fn () => arrayOf($indexes)->reshape($shape)->broadcastTo($whole);
    return withHostLimit('1G', fn () => $x->takeAlong($all()->copy()->evaluate(), axis: $axis)->readString());
};
$wrong = [];
$check = function (string $what, DeviceArray $x, DeviceArray $result, string $expected) use (&$wrong): void {
    if ($result->readString() !== $expected) {
        $wrong[] = "$what of " . dtypeName($x) . json_encode($x->shape());
    }
};

$cases = [];
foreach ([1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 32, 33, 64, 65, 128, 129, 4096, 4097] as $run) {
    $cases[] = [[3, 37, $run], DType::uint8];
}
foreach ([DType::bool, DType::int16, DType::float32, $widest] as $dtype) {
    array_push($cases, [[5, 9, 3], $dtype], [[2, 2, 41], $dtype]);
}
// These take several bands, and threads.
array_push($cases, [[211, 701, 3], DType::uint8], [[5, 301, 203], DType::float32], [[40001, 3, 2], $widest]);

foreach ($cases as [$shape, $dtype]) {
    $x = $random($shape, $dtype);
    foreach ([':', '1:', ':, ::2', '::-1, 1:', '..., ::-1', '..., ::3', ':, 1', '..., 0'] as $slices) {
        $check("copy $slices", $x, $x[$slices]->copy(), $bytesOf($x[$slices]));
    }
    foreach ($shape as $axis => $length) {
        $all = range(0, $length - 1);
        $mirrored = DeviceArray::concat([$x, $x->flip($axis)], $axis);
        $check("concat $axis", $x, $mirrored, $picked($x, [...$all, ...array_reverse($all)], $axis));
        $some = array_map(fn (int $at) => ($at * 7 + 3) % $length, range(0, intdiv($length, 2)));
        $check("take $axis", $x, $x->take(arrayOf($some), $axis), $picked($x, $some, $axis));
        $check("take of flip $axis", $x, $x->flip()->take($some, $axis), $picked($x->flip(), $some, $axis));
        $check("roll $axis", $x, $x->roll(-1, $axis), $picked($x, [...array_slice($all, 1), 0], $axis));
        $twice = array_merge(...array_map(fn (int $at) => [$at, $at], $all));
        $check("repeat $axis", $x, $x->repeat(2, $axis), $picked($x, $twice, $axis));
        $counts = array_replace([1, 1, 1], [$axis => 2]);
        $check("tile $axis", $x, $x->tile($counts), $picked($x, [...$all, ...$all], $axis));
        $widths = array_replace([[0, 0], [0, 0], [0, 0]], [$axis => [2, 1]]);
        $check("pad $axis", $x, $x->pad($widths, 'edge'), $picked($x, [0, 0, ...$all, $length - 1], $axis));
    }

    // Of equal indexes, the last wins.
    $rows = array_map(fn (int $at) => $at * $at % $shape[0], range(0, $shape[0] + 1));
    $values = $random([count($rows), ...array_slice($shape, 1)], $dtype);
    $target = $x->copy();
    $target[arrayOf($rows)] = $values;
    $winners = array_replace(range(0, $shape[0] - 1), array_map(fn (int $at) => $shape[0] + $at, array_flip($rows)));
    $check('put', $x, $target, $picked(DeviceArray::concat([$x, $values]), $winners, 0));
    $target[arrayOf(range(0, $shape[0] - 1))] = 1;
    $target[':, ::2'] = $x[':, ::2'];
    $expected = DeviceArray::where((DeviceArray::arange($shape[1]) % 2)->eq(0)[':, None'], $x, $target[':, 1:2, :1']);
    $check('assignment', $x, $target, $bytesOf($expected));
    $check('fill', $x, $target[':, 1::2'], $bytesOf(DeviceArray::ones($target[':, 1::2']->shape(), $dtype)));
}
show($wrong);

echo "pads that are wider than their source\n";
foreach (['constant', 'edge', 'reflect', 'symmetric', 'wrap'] as $mode) {
    $pad = fn (int $width) => arrayOf([[1, 2, 3], [4, 5, 6]])->pad([[$width, 1], [0, $width]], $mode)->toArray();
    // The widest has too many patches, and is a gather.
    $narrow = fn (array $rows) => array_map(fn (array $row) => array_slice($row, 0, 10), array_slice($rows, -10));
    echo $mode, ' ', json_encode([$pad(7)[0], $pad(7) === $narrow($pad(90))]), "\n";
}

echo "kernels and the host take turns on one buffer\n";
$x = DeviceArray::zeros([600, 500], DType::int32);
for ($round = 0; $round < 20; $round++) {
    $x = ($x + 1)->evaluate();
    $x[$round] = 0;
    $x[[599]] = $x[0] + 0;
    $x[300][7] += 1;
}
show([$x['0:21:5, 9'], $x[599][0], $x[300][7], $x->sum()]);

echo "errors of indexes, where blocks go backwards\n";
fails(fn () => $x->flip()->take(arrayOf([...range(0, 598), 600]), 0)->sum());
fails(fn () => $x->flip()->take(arrayOf([...range(0, 499), -501]), 1)->evaluate()->toArray());
?>
--EXPECT--
[]
pads that are wider than their source
constant [[0,0,0,0,0,0,0,0,0,0],true]
edge [[1,2,3,3,3,3,3,3,3,3],true]
reflect [[4,5,6,5,4,5,6,5,4,5],true]
symmetric [[4,5,6,6,5,4,4,5,6,6],true]
wrap [[4,5,6,4,5,6,4,5,6,4],true]
kernels and the host take turns on one buffer
[[19,14,9,4,20],19,40,5894520]
errors of indexes, where blocks go backwards
OutOfRangeException: Index 600 is outside the axis, whose length is 600
OutOfRangeException: Index -501 is outside the axis, whose length is 500
