--TEST--
Many small transposed matrices, filters of short or transposed rows, and long rows of bytes give the host's results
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

foreach ([[17, 12, 5], [131, 9, 15], [2, 67, 10, 2]] as $shape) {
    $x = $random($shape, DType::float32);
    echo $agrees(fn () => $x->moveAxis(-1, -2) * 2) ? '.' : 'x';
}
$x = $random([37, 9, 4], DType::int16);
$mask = $random([4, 3, 37], DType::float32);
echo $agrees(fn () => $x[':, ::3'][$mask->transpose()->gt(99)]) ? '.' : 'x';
echo $agrees(fn () => $x[':, :3']->transpose()[$mask->gt(99)]) ? '.' : 'x';

$x = $random([2, 9217], DType::uint8);
[$x[0][1023], $x[0][1024], $x[1][9216]] = [254, 255, 251];
show($x->topK(2)[1][0]);
echo $agrees(fn () => $x->topK(40)[1]) ? '.' : 'x';
?>
--EXPECT--
.....[1024,1023]
.
