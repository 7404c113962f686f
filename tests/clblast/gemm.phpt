--TEST--
gemm with named arguments, into a new Buffer
--CAPTURE_STDIO--
STDIN STDOUT
--ENV--
TEST_TIMEOUT=300
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessCLBlastComputes();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};
use Rindow\OpenCL\CLBlast\Blas;

$context = Context::create();
$queue = new CommandQueue($context);
$a = Buffer::fromArray($context, [[1, 2, 3], [4, 5, 6]], DType::float32);
$b = Buffer::fromArray($context, [[1, 0], [0, 1], [1, 1]], DType::float32);
$c = Buffer::fromString($context, pack('f*', NAN, NAN, NAN, NAN));
$shape = [Blas::RowMajor, Blas::NoTrans, Blas::NoTrans, 2, 2, 3];
$operands = ['A' => $a, 'ldA' => 3, 'B' => $b, 'ldB' => 2, 'C' => $c, 'ldC' => 2];
$offsets = ['offsetA' => 0, 'offsetB' => 0, 'offsetC' => 0];
foreach ([[1, 0], [2, -1.5]] as [$alpha, $beta]) {
    (new Blas())->gemm(...$shape, ...$operands, ...$offsets, alpha: $alpha, beta: $beta, queue: $queue);
    show($c->toArray($queue));
}
?>
--EXPECT--
[4.0,5.0,10.0,11.0]
[2.0,2.5,5.0,5.5]
