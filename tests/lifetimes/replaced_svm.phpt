--TEST--
A kernel still launches after an SvmBuffer that it once had is replaced and dropped
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('shared virtual memory');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program, SvmBuffer};

$context = Context::create();
$queue = new CommandQueue($context);
$mark = Program::fromSource($context, 'kernel void mark(global int* x) { x[0] = 7; }')->kernel('mark');
$mark->run($queue, 1, [new SvmBuffer($context, 4)]);
$buffer = Buffer::fromArray($context, [0], DType::int32);
$mark->setArg(0, $buffer);
$queue->finish();
$mark->run($queue, 1);
show($buffer->toArray($queue));

// Here it is freed while the launch is queued.
$mark->setArg(0, $svm = new SvmBuffer($context, 4));
$buffer = Buffer::fromArray($context, [0], DType::int32);
$mark->run($queue, 1, [$buffer]);
unset($svm);
$queue->finish();
show($buffer->toArray($queue));
?>
--EXPECT--
[7]
[7]
