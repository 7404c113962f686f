--TEST--
A Pipe has a positive size, and goes only to a pipe parameter of its packet size
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('pipes');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Pipe, Program};

require __DIR__ . '/../support/features.php';

$context = Context::create();
$source = 'kernel void consume(read_only pipe int squares, global int* out) { read_pipe(squares, out); }';
$consume = Program::fromSource($context, $source, newestDialect())->kernel('consume');

fails(fn () => new Pipe($context, 0, 8));
fails(fn () => new Pipe($context, 4, -1));
fails(fn () => new Pipe($context, 4, 1 << 32));
withLimit(deviceInfo(OpenCL::CL_DEVICE_PIPE_MAX_PACKET_SIZE), fn () => new Pipe($context, 1 << 30, 1));
fails(fn () => (new Pipe($context, 4, 8))->getInfo(OpenCL::CL_DEVICE_NAME));
fails(fn () => $consume->setArgs(squares: zeros($context, 8)));
fails(fn () => $consume->setArgs(squares: null));
fails(fn () => $consume->setArgs(squares: new Pipe($context, 8, 8)));
fails(fn () => $consume->setArgs(out: new Pipe($context, 4, 8)));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Pipe::__construct(): Argument #2 ($packet_size) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\Pipe::__construct(): Argument #3 ($max_packets) must be at least 1, but is -1
InvalidArgumentException: Rindow\OpenCL\Pipe::__construct(): Argument #3 ($max_packets) must not make the pipe larger than 2147483647 bytes
InvalidArgumentException: Rindow\OpenCL\Pipe::__construct(): Argument #2 ($packet_size) must be at most <limit> on "<device>"
InvalidArgumentException: Rindow\OpenCL\Pipe::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (pipe int squares) of kernel "consume" must be a Pipe, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (pipe int squares) of kernel "consume" must be a Pipe, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (pipe int squares) of kernel "consume" must be a Pipe with packets of 4 bytes, but has packets of 8
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (global int* out) of kernel "consume" must be a Buffer, an SvmBuffer or null, Pipe given
