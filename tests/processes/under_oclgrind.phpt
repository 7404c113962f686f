--TEST--
`oclgrind php script.php` runs the script on the simulator
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

if (runProcess(['oclgrind', '--version'])[1] !== 'exit 0' || getenv('LD_PRELOAD')) {
    exit('skip there is no oclgrind, or another library is preloaded in its place');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

showChild(<<<'PHP'
    require SUPPORT . '/scripts/new_kernel.php';
    echo ' on ', deviceName();
    PHP, ['env', '-u', 'RINDOW_OPENCL_DEVICE', 'oclgrind']);
// Its kernel inlines a function whose pointers are restrict.
showChild(<<<'PHP'
    $values = Rindow\OpenCL\LinAlg::eigh(Rindow\OpenCL\DeviceArray::fromArray([[2.0, 1.0], [1.0, 2.0]]))[0];
    show($values->round(9)->toArray());
    PHP, ['env', '-u', 'RINDOW_OPENCL_DEVICE', 'oclgrind'], ['rindow_opencl.host_limit' => '0']);
?>
--EXPECT--
42 on Oclgrind Simulator (exit 0)
[1.0,3.0] (exit 0)
