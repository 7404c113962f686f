--TEST--
On a CPU, one kernel does all the passes of a reduction, a filter, a scan or a sort
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$input = '$x = DeviceArray::fromArray(array_map(fn ($i) => $i * 7 % 300000, range(1, 300000)), DType::float32);';
foreach (
    [
        'echo $x->max();',
        'echo json_encode($x->reshape([-1, 3])->min(0));',
        'echo json_encode($x->filter($x->gt(299997)));',
        'echo $x->cumsum()[3];',
        'echo $x->sort()[123456];',
    ] as $code
) {
    show(buildsOf($input . $code));
}
?>
--EXPECT--
299999 (exit 0)
1
[1,2,0] (exit 0)
1
[299999,299998] (exit 0)
1
70 (exit 0)
1
123456 (exit 0)
1
