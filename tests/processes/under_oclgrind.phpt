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
?>
--EXPECT--
42 on Oclgrind Simulator (exit 0)
