--TEST--
Routines keep their order on an out-of-order queue, and refuse one that a user event holds back
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessCLBlastComputes();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, OpenCL};
use Rindow\OpenCL\CLBlast\Blas;

$context = Context::create();
$unordered = deviceInfo(OpenCL::CL_DEVICE_QUEUE_PROPERTIES) & OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$queue = new CommandQueue($context, null, $unordered);
$blas = new Blas();
$x = Buffer::fromArray($context, [1, 0], DType::float32);
$y = Buffer::fromArray($context, [0, 1], DType::float32);
for ($i = 0; $i < 15; $i++) {
    $blas->axpy(2, 1, $x, 0, 1, $y, 0, 1, $queue);
    $blas->axpy(2, 1, $y, 0, 1, $x, 0, 1, $queue);
}
$queue->finish();
echo 'Fibonacci numbers 31 and 30: ';
show($x->toArray($queue));

$gate = new EventList($context);
$queue->marker(null, $gate);
fails(fn () => $blas->axpy(2, -1, $x, 0, 1, $y, 0, 1, $queue));
$gate->setStatus(OpenCL::CL_COMPLETE);
$blas->axpy(2, -1, $y, 0, 1, $x, 0, 1, $queue);
$queue->finish();
show($x->toArray($queue));
?>
--EXPECTF--
Fibonacci numbers 31 and 30: [1346269.0,832040.0]
OpenCLException: CLBlastSaxpy failed with CL_INVALID_OPERATION (-59): %s user event %s
[514229.0,317811.0]
