--TEST--
More local memory than the device has is refused: in one argument and in two
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, LocalMemory, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$limit = deviceInfo(OpenCL::CL_DEVICE_LOCAL_MEM_SIZE, $context);
$out = new Buffer($context, 4);
$kernel = Program::fromSource($context, 'kernel void share(global int *out, local int *first, local int *second)
{
    volatile local int own[1024];
    own[get_local_id(0)] = 1;
    *first = 2;
    *second = 3;
    barrier(CLK_LOCAL_MEM_FENCE);
    *out = own[get_group_id(0)] + *first + *second;
}')->kernel('share');
$launch = function (int $first, int $second) use ($queue, $kernel, $out) {
    $kernel->setArg(0, $out);
    $kernel->setArg(1, null, $first);
    $kernel->setArg(2, null, $second);
    $kernel->enqueueNDRange($queue, [1]);
    show(contents($queue, $out));
};

fails(fn () => $launch($limit + 1, 4));
fails(fn () => $launch(PHP_INT_MAX, PHP_INT_MAX));
fails(fn () => $launch($limit / 2 + 4, $limit / 2));
fails(fn () => $kernel->run($queue, 1, ['second' => new LocalMemory($limit)]));
$launch($limit / 4, $limit / 4);
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 1 (local int* first) of kernel "share" must take at most the device's %d bytes of local memory, but takes %d
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 1 (local int* first) of kernel "share" must take at most the device's %d bytes of local memory, but takes %d
OpenCLException: clEnqueueNDRangeKernel failed with CL_OUT_OF_RESOURCES (-5): kernel "share" needs %d bytes of local memory, but "%s" has %d; %d are for local int* first; %d are for local int* second
OpenCLException: clEnqueueNDRangeKernel failed with CL_OUT_OF_RESOURCES (-5): kernel "share" needs %d bytes of local memory, but "%s" has %d; %d are for local int* first; %d are for local int* second
[6]
