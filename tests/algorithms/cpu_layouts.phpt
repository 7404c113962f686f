--TEST--
Work along short or transposed axes, long rows of bytes and casts give the host's results
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for long rows');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$random = fn (array $shape, int $dtype) => withHostLimit(
    '1G',
    fn () => DeviceArray::randomInt($shape, 0, 250, seed: 1)->astype($dtype)->evaluate()
);
$agrees = fn (Closure $work) => $work()->readString() === withHostLimit('1G', fn () => $work()->readString());

foreach ([[17, 12, 5], [131, 9, 15], [2, 67, 10, 2], [2, 601, 11], [2, 1030, 4], [70, 63], [5, 3, 133]] as $shape) {
    $x = $random($shape, DType::float32);
    echo $agrees(fn () => $x->moveAxis(-1, -2) * 2) ? '.' : 'x';
}
$x = $random([3, 67, 9], DType::int32)->transpose();
echo $agrees(fn () => $x + 1) ? '.' : 'x';
$reductions = [
    fn () => $x->max(keepDims: true), fn () => $x->sum(2), fn () => $x->argmax(0, true),
    fn () => $x->min([0, -1], true), fn () => $x->topK(1, false)[0], fn () => $x->topK(1)[1],
];
foreach ($reductions as $reduction) {
    echo $agrees($reduction) && $reduction()->shape() === withHostLimit('1G', $reduction)->shape() ? '.' : 'x';
}
show($x->argmin() === withHostLimit('1G', fn () => $x->argmin()));
$x = $random([37, 9, 4], DType::int16);
$mask = $random([4, 3, 37], DType::float32);
echo $agrees(fn () => $x[':, ::3'][$mask->transpose()->gt(99)]) ? '.' : 'x';
echo $agrees(fn () => $x[':, :3']->transpose()[$mask->gt(99)]) ? '.' : 'x';

$x = $random([2, 9217], DType::uint8);
[$x[0][1023], $x[0][1024], $x[1][9216]] = [254, 255, 251];
show($x->topK(2)[1][0]);
echo $agrees(fn () => $x->topK(40)[1]) ? '.' : 'x';

$edges = [0.0, 0.99, 1.5, 255.9, 2 ** 31, 2 ** 32 + 0.5, 2 ** 52 + 1, 2 ** 53 + 2, 2 ** 83 + 2 ** 31, 1e-30, INF];
$x = arrayOf([NAN, ...$edges, ...array_map(fn ($edge) => -$edge, $edges)], DeviceArray::linspace(0, 1, 2)->dtype());
echo $agrees(fn () => $x->astype(DType::int32)) && $agrees(fn () => $x->astype(DType::uint8)) ? '.' : 'x';
?>
--EXPECT--
..............true
..[1024,1023]
..
