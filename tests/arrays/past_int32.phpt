--TEST--
Lengths and positions past 2^31 work
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';

skipUnless(!onSimulator() && !str_contains(deviceName(), 'llvmpipe'), 'speed for 2^31 steps');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, Philox};

require __DIR__ . '/../support/arrays.php';

// None of these is ever stored.
$length = 2 ** 31 + 1001;
$counting = DeviceArray::arange($length);
show([count($counting), $counting[-1], $counting[2 ** 31 . '::500']]);
show($counting->sum() === intdiv($length - 1, 2) * $length);
show($counting->argmax());

$far = DeviceArray::arange(2 ** 39)->reshape([2 ** 6, 2 ** 33]);
show([$far->size(), $far[-1][-1], $far->transpose()[2 ** 32][1]]);
show(DeviceArray::randomInt(2 ** 39, 0, 2 ** 40, 5)[2 ** 38] === Philox::integer(5, 2 ** 38, 0, 2 ** 40));
echo thrownBy(fn () => $far->evaluate())::class, "\n";
?>
--EXPECT--
[2147484649,2147484648,[2147483648,2147484148,2147484648]]
true
2147484648
[549755813888,549755813887,12884901888]
true
Rindow\OpenCL\OpenCLException
