--TEST--
A queue's host limit holds for its arrays alone, and only while the setting is auto
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DeviceArray};

require __DIR__ . '/../support/arrays.php';

function showSide(int $count, ?CommandQueue $queue): void
{
    $plan = DeviceArray::arange($count, queue: $queue)->map(fn ($x) => $x + 1)->explain();
    echo str_contains($plan, 'launches') ? "device\n" : "host\n";
}

$queue = otherQueue();
$queue->setHostLimit(200000);
showSide(200000, $queue);
showSide(200001, $queue);
showSide(200000, null);
ini_set('rindow_opencl.host_limit', '0');
showSide(10, $queue);
ini_set('rindow_opencl.host_limit', 'auto');
$queue->setHostLimit(null);
showSide(200000, $queue);
showSide(10, $queue);
fails(fn () => $queue->setHostLimit(-1));
?>
--EXPECTF--
host
device
device
device
device
host
InvalidArgumentException: %ssetHostLimit(): Argument #1 ($elements) must be %s
