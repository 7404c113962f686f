--TEST--
What needs an array's values or errors throws, and does not hang, while a user event holds its queue
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, EventList, OpenCL};

require __DIR__ . '/../support/arrays.php';

[$a, $indexes] = [arrayOf([6, 8]), arrayOf([1, 1])];
$gate = new EventList(queue()->getContext());
queue()->marker(null, $gate);

$doubtful = $a->intdiv($indexes)->evaluate();
$waits = [
    'toArray()' => fn () => $doubtful->toArray(),
    'buffer()' => fn () => $doubtful->buffer(),
    'save()' => fn () => $doubtful->save('php://memory'),
    'persistent()' => fn () => DeviceArray::persistent('held', fn () => $doubtful),
    'isset()' => fn () => isset($a[$indexes]),
    'assigning it' => fn () => $a[':'] = $doubtful,
    'assigning at indexes' => fn () => $a[$indexes] = 0,
];
$isRefused = fn (callable $wait) => str_contains(thrownBy($wait)?->getMessage() ?? '', 'would wait forever');
show(array_keys(array_map($isRefused, $waits), false));

$gate->setStatus(OpenCL::CL_COMPLETE);
show([$a, $doubtful]);
?>
--EXPECT--
[]
[[6,8],[6,8]]
