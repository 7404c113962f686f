--TEST--
The code block of the page on tuning times a launch
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
require __DIR__ . '/../support/features.php';
skipWithoutCheckout();
needs('profiling');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

runFragments('docs/tuning.md', <<<'PHP'
    use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, OpenCL, Program};
    $context = Context::create();
    $kernel = Program::fromSource($context, 'kernel void seven(global int* out) { out[0] = 7; }')->kernel('seven');
    [$size, $arguments] = [1, [Buffer::fromArray($context, [0], DType::int32)]];
    PHP, 'echo $arguments[0]->toArray($queue)[0], " in $nanoseconds ns";');
?>
--EXPECTF--
7 in %d ns
