--TEST--
A kernel launches another through a queue on the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('device queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '
    void count(queue_t queue, global int* out, int step)
    {
        enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(3), ^{
            out[get_global_id(0)] = get_global_id(0) * step;
        });
    }
    kernel void given(queue_t queue, global int* out) { count(queue, out, 10); }
    kernel void by_default(global int* out) { count(get_default_queue(), out, 20); }';
$program = Program::fromSource($context, $source, newestDialect());
$flags = OpenCL::CL_QUEUE_ON_DEVICE | OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$first = new CommandQueue($context, null, $flags | OpenCL::CL_QUEUE_ON_DEVICE_DEFAULT);
$second = new CommandQueue($context, null, $flags, 16384);
$out = zeros($context, 3);

$program->kernel('given')->run($queue, 1, [$second, $out]);
show([$second->getInfo(OpenCL::CL_QUEUE_SIZE), $out->toArray($queue)]);

$second->makeDefault();
$program->kernel('by_default')->run($queue, 1, [$out]);
show([$queue->getInfo(OpenCL::CL_QUEUE_DEVICE_DEFAULT) === $second, $out->toArray($queue)]);
?>
--EXPECT--
[16384,[0,10,20]]
[true,[0,20,40]]
