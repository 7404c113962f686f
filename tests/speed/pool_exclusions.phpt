--TEST--
The pool leaves out host-pointer buffers, sub-buffers and their parents, and what is still mapped
--INI--
rindow_opencl.pool_size=256M
rindow_opencl.pool_buffers=1024
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};

$context = Context::create();
$queue = new CommandQueue($context);
$host = HostBuffer::fromArray([1, 2, 3, 4], DType::int32);
$pooled = fn () => $context->getPoolStats()['buffers'];

new Buffer($context, 16, OpenCL::CL_MEM_USE_HOST_PTR, $host);
new Buffer($context, 16, OpenCL::CL_MEM_ALLOC_HOST_PTR);
(new Buffer($context, 16))->writeString($queue, str_repeat("\xff", 16));
show([$pooled(), $host->toArray()]);
show((new Buffer($context, 16, OpenCL::CL_MEM_COPY_HOST_PTR, $host))->toArray($queue));
$context->trimPool();

$parent = new Buffer($context, 16, dtype: DType::int32);
$parent->write($queue, $host);
$part = $parent->subBuffer(0, 8);
unset($parent);
$next = new Buffer($context, 16);
$next->writeString($queue, str_repeat("\xff", 16));
show($part->toArray($queue));
unset($part);
show($pooled());

$mapped = new Buffer($context, 16);
$mapped->write($queue, $host);
$view = $mapped->map($queue);
unset($mapped);
show([$pooled(), $view->toArray()]);
?>
--EXPECT--
[1,[1,2,3,4]]
[1,2,3,4]
[1,2]
0
[0,[1,2,3,4]]
