--TEST--
One kernel writes packets to a Pipe and another reads them
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('pipes');
?>
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Pipe, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '
    kernel void produce(write_only pipe int squares) { int i = get_global_id(0); i *= i; write_pipe(squares, &i); }
    kernel void consume(read_only pipe int squares, global int* out) { read_pipe(squares, out + get_global_id(0)); }';
$program = Program::fromSource($context, $source, newestDialect());
$pipe = new Pipe($context, 4, 8);
show([
    $pipe->getInfo(OpenCL::CL_PIPE_PACKET_SIZE),
    $pipe->getInfo(OpenCL::CL_PIPE_MAX_PACKETS),
    $pipe->getInfo(OpenCL::CL_MEM_TYPE) === OpenCL::CL_MEM_OBJECT_PIPE,
    $pipe->getInfo(OpenCL::CL_MEM_CONTEXT) === $context,
]);

$out = zeros($context, 5);
$program->kernel('produce')->run($queue, 5, [$pipe]);
$program->kernel('consume')->run($queue, 5, ['squares' => $pipe, 'out' => $out]);
$squares = $out->toArray($queue);
sort($squares);
show($squares);
?>
--EXPECT--
[4,8,true,true]
[0,1,4,9,16]
