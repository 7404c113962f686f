--TEST--
On the host, many random programs and every algorithm give NumPy's results
--SKIPIF--
<?php

require __DIR__ . '/../support/numpy/setup.php';
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
?>
--FILE--
<?php

use function Rindow\OpenCL\Tests\NumPy\{compareWithNumPy, python};

require __DIR__ . '/../support/numpy/setup.php';

$run = fn (string ...$options) => compareWithNumPy(python(), '--host-limits=1G', '--quiet', ...$options);
show(['status' => $run('--programs=200', '--replays=4', '--largest=5000', '--minimum=8000')]);
$cases = ['--dtypes=float32,int64,uint8', '--rounds=1', '--largest=4200', '--minimum=2000'];
show(['status' => $run('--algorithms', ...$cases)]);
?>
--EXPECTF--
%d operations of %d kinds, in 800 runs of 200 programs, against NumPy %s
%d had to throw. %s
0 failures
{"status":0}
%d operations of %d kinds, in %d runs of 78 programs, against NumPy %s
%d had to throw. %s
0 failures
{"status":0}
