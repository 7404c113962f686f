--TEST--
A Kernel keeps its arguments, and a launch outlives everything that it uses
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();

echo "dropped after setArg\n";
$kernel = $program->kernel('add');
$kernel->setArg(1, 10, DType::int32);
$whole = intBuffer($context);
foreach ([fn () => intBuffer($context), fn () => $whole->subBuffer(0, 16)] as $make) {
    $kernel->setArg(0, $make());
    // It would get the same memory if that had been freed.
    $bystander = new Buffer($context, 16, dtype: DType::int32);
    $bystander->writeArray($queue, [0, 0, 0, 0]);
    $kernel->enqueueNDRange($queue, [4]);
    show([$whole->toArray($queue), $bystander->toArray($queue)]);
}

echo "dropped while the launch waits\n";
$gate = new EventList($context);
$temporary = intBuffer($context);
$program->kernel('add')->run($queue, 4, [$temporary, 5], wait_events: $gate);
$result = intBuffer($context, [0, 0, 0, 0]);
$result->copy($queue, $temporary);
unset($temporary);
$newcomer = intBuffer($context, [7, 7, 7, 7]);
$gate->setStatus(OpenCL::CL_COMPLETE);
show([$result->toArray($queue), $newcomer->toArray($queue)]);

echo "queue, program and context dropped\n";
[$context, $queue, $program] = workbench();
$gate = new EventList($context);
$done = new EventList();
$buffer = intBuffer($context);
$program->kernel('add')->run($queue, 4, [$buffer, 100], events: $done, wait_events: $gate);
$reader = new CommandQueue($context);
unset($context, $queue, $program);
$gate->setStatus(OpenCL::CL_COMPLETE);
$done->wait();
show($buffer->toArray($reader));
?>
--EXPECT--
dropped after setArg
[[1,2,3,4],[0,0,0,0]]
[[11,12,13,14],[0,0,0,0]]
dropped while the launch waits
[[6,7,8,9],[7,7,7,7]]
queue, program and context dropped
[101,102,103,104]
