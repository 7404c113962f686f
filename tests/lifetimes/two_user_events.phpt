--TEST--
A failed command does not disturb those before and after it
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';
$platform = platformInfo(Rindow\OpenCL\OpenCL::CL_PLATFORM_NAME);
skipUnless($platform !== 'Intel(R) OpenCL', 'safe way to fail a command that waits for several events');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, EventList, OpenCL, OpenCLException};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$add = $program->kernel('add');

echo "later commands stay behind earlier ones\n";
[$first, $second] = [new EventList($context), new EventList($context)];
[$buffer, $copy] = [intBuffer($context), intBuffer($context)];
$add->run($queue, 4, [$buffer, 10], wait_events: $first);
$queue->marker(null, $second);
$second->setStatus(-1);
try {
    $copy->copy($queue, $buffer);
    usleep(20000);
    $first->setStatus(OpenCL::CL_COMPLETE);
} catch (OpenCLException $e) {
    // NVIDIA and Rusticl would fail the copy along with the marker.
    $refuses = in_array(platformInfo(OpenCL::CL_PLATFORM_NAME), ['NVIDIA CUDA', 'rusticl'], true);
    echo $refuses && $e->getCode() === -14 ? '' : $e->getMessage();
    $first->setStatus(OpenCL::CL_COMPLETE);
    $copy->copy($queue, $buffer);
}
show($copy->toArray($queue));

echo "what it also waited for ends later\n";
$other = new CommandQueue($context);
for ($i = 0; $i < 20; $i++) {
    [$first, $second] = [new EventList($context), new EventList($context)];
    $waits = new EventList();
    $program->kernel('spin')->run($other, 4, [$buffer, 1000], events: $waits, wait_events: $first);
    $waits->copy($second);
    $queue->marker(null, $waits);
    $second->setStatus(-1);
    $first->setStatus(OpenCL::CL_COMPLETE);
}
show($buffer->toArray($other));

echo "its buffer can be migrated\n";
$gate = new EventList($context);
$add->run($queue, 4, [$copy, 1], wait_events: $gate);
$gate->setStatus(-1);
$copy->migrate($queue, OpenCL::CL_MIGRATE_MEM_OBJECT_HOST);
show($copy->toArray($queue));

echo "a view that is dropped meanwhile keeps what was written, with a third user event too\n";
[$first, $second, $third] = [new EventList($context), new EventList($context), new EventList($context)];
$view = $copy->map($queue);
$view[0] = 5;
$waits = new EventList();
$waits->copy($first);
$waits->copy($second);
$queue->marker(null, $waits);
$queue->marker(null, $third);
$first->setStatus(-1);
unset($view);
$second->setStatus(OpenCL::CL_COMPLETE);
$third->setStatus(OpenCL::CL_COMPLETE);
show($copy->toArray($queue));
?>
--EXPECT--
later commands stay behind earlier ones
[11,12,13,14]
what it also waited for ends later
[31,32,33,34]
its buffer can be migrated
[11,12,13,14]
a view that is dropped meanwhile keeps what was written, with a third user event too
[5,12,13,14]
