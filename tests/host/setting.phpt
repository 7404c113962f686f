--TEST--
host_limit and the sizes alone decide where work runs, and explain() tells
--INI--
rindow_opencl.host_limit=auto
rindow_opencl.workarounds=-WorkInPlace
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, OpenCL};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';

$isOnHost = fn (DeviceArray $array) => str_contains($array->explain(), 'on the host');
$ofSize = fn (int $count) => $isOnHost(DeviceArray::arange($count) + 1);
foreach (['auto', '0', '64', '2K', '1M', '1G'] as $limit) {
    echo "$limit: ";
    show(withHostLimit($limit, fn () => array_map($ofSize, [1, 10, 500, 30_000, 100_000_000])));
}
show(array_map(fn (string $value) => ini_set('rindow_opencl.host_limit', $value), ['-1', 'many', '1.5', '1X']));
show(ini_get('rindow_opencl.host_limit'));

echo "callbacks, and views that are scattered over a large array, go to the device sooner\n";
$mapped = fn (int $count) => $isOnHost(DeviceArray::arange($count)->map(fn (int $x) => $x + 1));
$table = DeviceArray::zeros([2000, 1000], DType::int8)->evaluate();
show([$mapped(1000), $mapped(50_000), $isOnHost($table[5] + 1), $isOnHost($table[':, 5'] + 1)]);

echo "a GPU keeps the small steps of large work\n";
$withSmallStep = $table->sum(1)->reshape([-1, 1])->max(0, true) + 1;
$isCpu = deviceInfo(OpenCL::CL_DEVICE_TYPE) === OpenCL::CL_DEVICE_TYPE_CPU;
show([$isOnHost($withSmallStep) === $isCpu, $withSmallStep->toArray()]);

echo "what ran before, and where the elements lie, do not count\n";
$made = fn () => DeviceArray::arange(20)->evaluate();
$onDevice = withHostLimit('0', $made);
show([$isOnHost($made() + 1), $isOnHost($onDevice + 1), ($onDevice + $made())->sum()]);
$count = 100_000;
$onHost = withHostLimit('1G', fn () => DeviceArray::ones($count, DType::int32)->evaluate());
show(withHostLimit('64', fn () => [$isOnHost($onHost + 1), $isOnHost($onHost[':5'] + 1), $onHost[':100']->sum()]));
?>
--EXPECT--
auto: [true,true,true,true,false]
0: [false,false,false,false,false]
64: [true,true,false,false,false]
2K: [true,true,true,false,false]
1M: [true,true,true,true,false]
1G: [true,true,true,true,true]
[false,false,false,false]
"auto"
callbacks, and views that are scattered over a large array, go to the device sooner
[true,false,true,false]
a GPU keeps the small steps of large work
[true,[[1]]]
what ran before, and where the elements lie, do not count
[true,true,380]
[false,true,100]
