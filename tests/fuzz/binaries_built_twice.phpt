--TEST--
A program from binaries can be built again, which would abort PoCL
--INI--
rindow_opencl.workarounds=-CutsLoops
--FILE--
<?php

use Rindow\OpenCL\Program;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$loaded = Program::fromBinaries($context, $program->getBinaries());
$loaded->build();
$loaded->kernel('add')->run($queue, 4, [$buffer = intBuffer($context), 10]);
show($buffer->toArray($queue));
?>
--EXPECT--
[11,12,13,14]
