--TEST--
Selections find positions past 2^31, in an expression that is never stored
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';

skipUnless(!onSimulator() && !str_contains(deviceName(), 'llvmpipe'), 'speed for 2^31 steps');
?>
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$counting = DeviceArray::arange(2 ** 31 + 1001);
show($counting->filter(($counting & 2 ** 30 - 1)->eq(7)));
show($counting->neg()->topK(2, largest: false));
?>
--EXPECT--
[7,1073741831,2147483655]
[[-2147484648,-2147484647],[2147484648,2147484647]]
