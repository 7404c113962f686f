<?php

// The command line of tools/numpy. main.py reads all options but --python.

namespace Rindow\OpenCL\Tests\NumPy;

require __DIR__ . '/setup.php';

$extension = loadedLibrary('rindow_opencl.so');
if (getenv('TEST_PHP_EXTRA_ARGS') === false && $extension !== null) {
    // Without php.ini, which may load it a second time, or load another copy.
    putenv("TEST_PHP_EXTRA_ARGS=-n -d \"extension=$extension\"");
}
$options = array_slice($argv, 1);
$pythons = preg_filter('/^--python=/', '', $options);
exit(compareWithNumPy(end($pythons) ?: python(), ...array_diff_key($options, $pythons)));
