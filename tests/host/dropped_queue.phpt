--TEST--
A persistent array has all that a queue wrote to it before that was dropped
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for arrays that the host leaves to it');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, EventList, OpenCL};

require __DIR__ . '/../support/arrays.php';

$made = fn (string $key, int $value)
    => DeviceArray::persistent($key, fn ($on) => DeviceArray::full(2_000_000, $value, DType::int64, $on), otherQueue());
$kept = fn (string $key) => DeviceArray::persistent($key, fn () => throw new LogicException('it was lost'));
$wrong = ['computed' => 0, 'written' => 0];
for ($round = 1; $round <= 100; $round++) {
    $made('computed', $round);
    $wrong['computed'] += (int) ($kept('computed')[-1] !== $round);
    $made('written', 0)[7] = $round;
    // A new user event sends written elements to the device.
    (new EventList(queue()->getContext()))->setStatus(OpenCL::CL_COMPLETE);
    $wrong['written'] += (int) ($kept('written')->sum() !== $round);
    array_map(DeviceArray::forget(...), array_keys($wrong));
}
show($wrong);
?>
--EXPECT--
{"computed":0,"written":0}
