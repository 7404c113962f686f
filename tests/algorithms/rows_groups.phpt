--TEST--
Groups sort rows, find their best and scan them, at the edges of their tiles and segments
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
if (isPlainCpu() && str_starts_with(deviceInfo(Rindow\OpenCL\OpenCL::CL_DRIVER_VERSION), '7.')) {
    exit('skip PoCL 7 miscompiles the barriers of those shapes');
}
?>
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=GroupsOnCpu
--ENV--
POCL_WORK_GROUP_SPECIALIZATION=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, OpenCL};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/orders.php';

// Fewer rows would be sorted by their ranks.
$pairs = deviceInfo(OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS) << 18;
$tables = tablesToSort();
$tables['halves'] = $tables['zeros and NaNs']->astype(DType::float16);
$lengths = [
    'zeros and NaNs' => [9, 32, 33, 255, 1024], 'halves' => [100], 'close floats' => [31, 512], 'narrow ints' => [300],
    'wide ints' => [17],
];
foreach ($lengths as $name => $each) {
    foreach ($each as $at => $length) {
        $x = drawn([intdiv($pairs, $length ** 2) + 3, $length], $tables[$name]);
        compareSorts("$name in rows of $length", $x, $at % 2 === 1);
    }
}
foreach (['floats', 'zeros and NaNs', 'wide ints'] as $name) {
    foreach ([[7, 65], [3, 1023], [2, 8193], [1, 70_001]] as $at => $shape) {
        compareTops("$name in " . json_encode($shape), drawn($shape, $tables[$name]), $at % 2 === 1, 1, 30);
    }
}
compareTops('many short rows', drawn([1100, 19], $tables['zeros and NaNs']), true, 1, 7);
// All that is sought lies in the share of one item, and each element is better than the last.
$places = DeviceArray::arange(100_000);
$periodic = DeviceArray::where(($places % 1024)->lt(4), $places, -$places % 7);
compareTops('a periodic row', $periodic->evaluate(), false, 30, 128);
compareTops('a rising row', $places, false, 30, 128);
compareTops('a short row', $places[':130'], false, 128);
$columns = deviceInfo(OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS) * 16 + 1;
$shapes = [[1, 513, $columns], [2, 3, $columns], [8 * $columns, 17, 3], [5, 481, 1]];
array_push($shapes, [1001, 2, 1], [75, 128, 1], [131, 37, 1]);
foreach ($shapes as $shape) {
    $x = drawn($shape, $tables['wide ints']);
    compareBits('cumsum of ' . json_encode($shape), fn () => $x->cumsum(1));
}
echo "compared\n";
?>
--EXPECT--
compared
