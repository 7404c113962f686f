--TEST--
The option "queue" takes only an in-order queue
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
needs('out-of-order queues');
skipUnlessAccelerated();
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, OpenCL};
use Rindow\OpenCL\MathMatrix\NativeService;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$service = new NativeService();
$context = Context::create();
$unordered = new CommandQueue($context, null, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
fails(fn () => $service->createQueue(['queue' => $unordered]));
fails(fn () => $service->createQueue(['queue' => $context]));
?>
--EXPECT--
InvalidArgumentException: The option "queue" must be an in-order queue
InvalidArgumentException: The option "queue" must be a Rindow\OpenCL\CommandQueue, Rindow\OpenCL\Context given
