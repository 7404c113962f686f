--TEST--
Random programs give NumPy's values, dtypes, shapes and errors, fused or not, on the host, in the shapes for a CPU and for a GPU, and across
--SKIPIF--
<?php

require __DIR__ . '/../support/numpy/setup.php';
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
?>
--FILE--
<?php

use function Rindow\OpenCL\Tests\NumPy\{compareWithNumPy, python};

require __DIR__ . '/../support/numpy/setup.php';

// Each program costs some 20 compiles, and a replay next to nothing.
$amount = ['--programs=4', '--replays=16', '--minimum=2400', '--host-limits=0,1G,64'];
show(['status' => compareWithNumPy(python(), '--seed=228', '--quiet', ...$amount)]);
?>
--EXPECTF--
%d operations of %d kinds, in 192 runs of 4 programs, against NumPy %s
%d had to throw. %s
0 failures
{"status":0}
