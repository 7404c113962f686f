--TEST--
examples/train.php says what is wrong with its options, and what it needs
--ENV--
RINDOW_OPENCL_LIBRARIES=/nonexistent/autoload.php
--FILE--
<?php

require __DIR__ . '/../support/common.php';

foreach (['--epochs=0', '--images=many', '--help', '--epochs=1'] as $option) {
    $process = proc_open(phpCommand(__DIR__ . '/../../examples/train.php', $option), [2 => ['pipe', 'w']], $pipes);
    echo stream_get_contents($pipes[2]), proc_close($process), "\n";
}
?>
--EXPECT--
--epochs=0 is not --data=DIR, --epochs=N or --images=N, with N from 1
1
--images=many is not --data=DIR, --epochs=N or --images=N, with N from 1
1
--help is not --data=DIR, --epochs=N or --images=N, with N from 1
1
Set RINDOW_OPENCL_LIBRARIES to the vendor/autoload.php of a project that has rindow/rindow-neuralnetworks
1
