--TEST--
toArray() of complex elements that cannot fit memory_limit throws
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

skipWithoutMemoryLimit();
?>
--INI--
memory_limit=64M
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$count = 1 << 20;
fails(fn () => (new HostBuffer($count, DType::complex64))->toArray());
fails(fn () => (new Buffer($context, 8 * $count, dtype: DType::complex64))->toArray($queue));
show(count((new HostBuffer(1000, DType::complex64))->toArray()));
?>
--EXPECTF--
RuntimeException: The result needs %d bytes, which exceeds the memory_limit of 67108864
RuntimeException: The result needs %d bytes, which exceeds the memory_limit of 67108864
1000
