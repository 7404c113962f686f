--TEST--
Shared virtual memory is freed only after the commands that use it
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DType, EventList, HostBuffer, OpenCL, SvmBuffer};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$make = function (array $values) use ($context): SvmBuffer {
    $svm = new SvmBuffer($context, 1 << 20, dtype: DType::int32);
    $svm->writeArray(new CommandQueue($context), $values);
    return $svm;
};

$result = $make([0]);
$temporary = $make([1, 2, 3, 4]);
$gate = new EventList($context);
$temporary->write($queue, HostBuffer::fromArray([10], DType::int32), 4, blocking_write: false, wait_events: $gate);
$program->kernel('add')->run($queue, 4, [$temporary, 1]);
$result->copy($queue, $temporary, 16);
unset($temporary);
$bystander = $make([7, 7, 7, 7]);
$gate->setStatus(OpenCL::CL_COMPLETE);
show([$result->toArray($queue, 0, 4), $bystander->toArray($queue, 0, 4)]);

$view = $make([5, 6])->map($queue, size: 8);
$bystander = $make([0, 0]);
show($view->toArray());
?>
--EXPECT--
[[11,3,4,5],[7,7,7,7]]
[5,6]
