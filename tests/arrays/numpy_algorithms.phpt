--TEST--
Sorts and scans give NumPy's results around each power of two, in the shapes for a CPU and for a GPU
--SKIPIF--
<?php

require __DIR__ . '/../support/numpy/setup.php';
Rindow\OpenCL\Tests\NumPy\skipWithoutNumPy();
?>
--FILE--
<?php

use function Rindow\OpenCL\Tests\NumPy\{compareWithNumPy, python};

require __DIR__ . '/../support/numpy/setup.php';
require __DIR__ . '/../support/arrays.php';

// Compiling takes most of the time, so these have one dtype and one layout. tools/numpy --algorithms has all.
$subjects = ['--only=argsort,topK,cumsum', '--dtypes=float32', '--host-limits=0,1G,1000'];
$cases = ['--forms=1', '--rounds=1', ...(onSimulator() ? ['--largest=33'] : ['--largest=40000', '--minimum=200'])];
show(['status' => compareWithNumPy(python(), '--algorithms', '--quiet', ...$subjects, ...$cases)]);
?>
--EXPECTF--
%d operations of %d kinds, in %d runs of 6 programs, against NumPy %s
%d had to throw. %s
0 failures
{"status":0}
