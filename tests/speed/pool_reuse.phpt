--TEST--
The pool serves a dropped buffer again for the same context, flags and size, and for nothing else
--INI--
rindow_opencl.pool_size=256M
rindow_opencl.pool_buffers=1024
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, Program};

$context = Context::create();
$queue = new CommandQueue($context);
showPool('new context', $context);

$buffer = new Buffer($context, 1000, dtype: DType::float32);
unset($buffer);
showPool('dropped', $context);

$others = [new Buffer($context, 999), new Buffer($context, 1001), new Buffer($context, 1000, OpenCL::CL_MEM_READ_ONLY)];
$others[] = new Buffer(Context::create(), 1000);
showPool('other sizes, flags and context', $context);

$buffer = new Buffer($context, 1000);
showPool('the same again', $context);
show([$buffer->dtype(), $buffer->getInfo(OpenCL::CL_MEM_SIZE), $buffer->getInfo(OpenCL::CL_MEM_CONTEXT) === $context]);

$kernel = Program::fromSource($context, SPEED_SOURCE)->kernel('scale');
$kernel->setArg(0, $buffer);
unset($buffer);
showPool('dropped, but bound to a kernel', $context);
unset($kernel);
showPool('the kernel dropped too', $context);
?>
--EXPECT--
new context: buffers=0 bytes=0 hits=0 misses=0 evictions=0
dropped: buffers=1 bytes=1000 hits=0 misses=1 evictions=0
other sizes, flags and context: buffers=1 bytes=1000 hits=0 misses=4 evictions=0
the same again: buffers=0 bytes=0 hits=1 misses=4 evictions=0
[0,1000,true]
dropped, but bound to a kernel: buffers=0 bytes=0 hits=1 misses=4 evictions=0
the kernel dropped too: buffers=1 bytes=1000 hits=1 misses=4 evictions=0
