--TEST--
The host's copy follows what bincount() and other queues write, and outlives the queue that made it
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for arrays that the host leaves to it');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/arrays.php';

echo "a key that a sample of many misses\n";
$keysWith = function (int $key): DeviceArray {
    $keys = DeviceArray::zeros(1_000_000, DType::int32)->evaluate();
    $keys[123_457] = $key;
    return $keys;
};
foreach ([5, 100_000] as $key) {
    $counts = $keysWith($key)->bincount();
    show([count($counts), $counts[0], $counts[-1]]);
}
fails($keysWith(-5)->bincount(...));

echo "a write that another queue still owes to a Buffer that was dropped\n";
$meanwhile = [fn (DeviceArray $array) => $array[0], fn (DeviceArray $array) => $array['2:'] = 30];
foreach ($meanwhile as $use) {
    [$array, $other, $gate] = [arrayOf([1, 2, 3]), otherQueue(), new EventList(queue()->getContext())];
    $seven = HostBuffer::fromArray([7], DType::int64);
    $array->buffer()->write($other, $seven, 8, blocking_write: false, wait_events: $gate);
    $use($array);
    $gate->setStatus(OpenCL::CL_COMPLETE);
    $other->finish();
    show([$array, $array[0], $array->sum()]);
}

echo "an element of a persistent array, whose queue has gone, before an event fails\n";
DeviceArray::persistent('key', fn ($queue) => DeviceArray::zeros(500_000, DType::int64, $queue), otherQueue())[7] = 3;
queue()->marker(null, $gate = new EventList(queue()->getContext()));
$kept = DeviceArray::persistent('key', fn () => throw new LogicException('it was lost'));
$gate->setStatus(-1);
thrownBy(queue()->finish(...));
show([$kept[7], $kept->sum()]);
?>
--EXPECTF--
a key that a sample of many misses
[6,999999,1]
[100001,999999,1]
InvalidArgumentException: %s: the array must hold ints from 0 up to 2^40, but holds -5
a write that another queue still owes to a Buffer that was dropped
[[7,2,3],7,12]
[[7,2,30],7,39]
an element of a persistent array, whose queue has gone, before an event fails
[3,3]
