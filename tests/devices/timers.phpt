--TEST--
DeviceList::getTimers() reads two clocks that move forward
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('timers');
?>
--FILE--
<?php

use Rindow\OpenCL\Context;

require __DIR__ . '/../support/features.php';

$devices = Context::create()->getDevices();
$before = $devices->getTimers();
usleep(2000);
$after = $devices->getTimers(0);

show(array_keys($before));
show([$after['device'] > $before['device'], $after['host'] > $before['host']]);
fails(fn () => $devices->getTimers(1));
?>
--EXPECTF--
["device","host"]
[true,true]
OutOfRangeException: %s
