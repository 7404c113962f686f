--TEST--
The pool keeps within its bytes and its count, evicts the oldest, trims, and can be turned off
--INI--
rindow_opencl.pool_size=10K
rindow_opencl.pool_buffers=3
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context};

$context = Context::create();
$queue = new CommandQueue($context);
$drop = function (int ...$sizes) use ($context): void {
    foreach ($sizes as $size) {
        new Buffer($context, $size);
    }
};
show($context->getPoolStats()['limit']);

$drop(10, 20, 30, 40);
showPool('a fourth buffer', $context);
$drop(10200);
showPool('too many bytes', $context);
$drop(10241);
showPool('larger than the pool', $context);

show([$context->trimPool(10240), $context->trimPool(10239), $context->trimPool(), $context->trimPool()]);
showPool('trimmed', $context);
fails(fn () => $context->trimPool(-1));

$drop(100, 200);
ini_set('rindow_opencl.pool_size', '0');
$drop(100, 100);
showPool('pool_size=0', $context);
ini_set('rindow_opencl.pool_size', '1M');
ini_set('rindow_opencl.pool_buffers', '0');
$drop(100, 100);
showPool('pool_buffers=0', $context);
?>
--EXPECTF--
10240
a fourth buffer: buffers=3 bytes=90 hits=0 misses=4 evictions=1
too many bytes: buffers=2 bytes=10240 hits=0 misses=5 evictions=3
larger than the pool: buffers=2 bytes=10240 hits=0 misses=6 evictions=3
[0,40,10200,0]
trimmed: buffers=0 bytes=0 hits=0 misses=6 evictions=5
InvalidArgumentException: Rindow\OpenCL\Context::trimPool(): Argument #1 ($keep_bytes) must %s
pool_size=0: buffers=0 bytes=0 hits=0 misses=%d evictions=7
pool_buffers=0: buffers=0 bytes=0 hits=0 misses=%d evictions=7
