--TEST--
The code block of the page on formats gives a program that runs
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

runFragments('docs/formats.md', <<<'PHP'
    use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program};
    $context = Context::create();
    $program = Program::fromSource($context, 'kernel void seven(global int* out) { out[0] = 7; }');
    PHP, <<<'PHP'
    $queue = new CommandQueue($context);
    $program->kernel('seven')->run($queue, 1, [$out = Buffer::fromArray($context, [0], DType::int32)]);
    echo $out->toArray($queue)[0];
    PHP);
?>
--EXPECTF--
7
