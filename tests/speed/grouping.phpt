--TEST--
A narrow range with no group size gets wide groups, unless its kernel might notice
--FILE--
<?php

require __DIR__ . '/../support/common.php';

use Rindow\OpenCL\{Buffer, DType, Program};

[$context, $queue] = contextAndQueue();
$number = 'kernel void number(global int* out) {
    int at = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
    out[at] = at + 1;
}';
$measure = 'kernel void measure(global int* out) { if (get_global_id(1) == 0) { out[0] = get_local_size(1); } }';

ini_set('rindow_opencl.grouping', '1');
$kernel = Program::fromSource($context, $number)->kernel('number');
foreach ([[1, 65536], [3, 7, 4001], [1, 10007], [31, 2200], [2, 8]] as $range) {
    $out = Buffer::fromArray($context, array_fill(0, array_product($range), 0), DType::int32);
    $kernel->run($queue, $range, [$out]);
    show($out->toArray($queue) === range(1, array_product($range)));
}

echo "kernels that ask for their group keep the driver's\n";
$spellings = [
    [$measure, ''],
    [str_replace('get_local_size', 'SIZE', $measure), '-DSIZE=get_local_size'],
    [str_replace('get_local_size', "get_lo\\\ncal_size", $measure), ''],
    ["#define JOIN(a, b) a##b\n" . str_replace('get_local_size', 'JOIN(get_lo, cal_size)', $measure), ''],
];
foreach ($spellings as [$source, $options]) {
    $kernel = Program::fromSource($context, $source, $options)->kernel('measure');
    $sizes = [];
    foreach (['0', '1'] as $setting) {
        ini_set('rindow_opencl.grouping', $setting);
        $kernel->run($queue, [1, 6144], [$out]);
        $sizes[] = $out->toArray($queue)[0];
    }
    show($sizes[0] === $sizes[1]);
}
?>
--EXPECT--
true
true
true
true
true
kernels that ask for their group keep the driver's
true
true
true
true
