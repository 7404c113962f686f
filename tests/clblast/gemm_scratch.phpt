--TEST--
A large gemm is right, and takes its scratch memory from the pool
--CAPTURE_STDIO--
STDIN STDOUT
--ENV--
TEST_TIMEOUT=3000
--INI--
rindow_opencl.pool_size=256M
rindow_opencl.pool_buffers=16
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessSlowTestsRun();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};
use Rindow\OpenCL\CLBlast\Blas;

$context = Context::create();
$queue = new CommandQueue($context);
// Large enough for CLBlast's indirect kernel on every device, and odd, so that it pads all three matrices.
$n = 2051;
// A[i][k] = i % 5 + k % 3 and B[k][j] = k % 2 + j % 7, so that the product has a closed form.
$matrix = fn (int $rows, int $columns) => Buffer::fromString($context, implode(array_map(
    fn ($i) => pack('f*', ...array_map(fn ($j) => $i % $rows + $j % $columns, range(0, $n - 1))),
    range(0, $n - 1)
)), DType::float32);
[$a, $b, $c] = [$matrix(5, 3), $matrix(2, 7), new Buffer($context, $n * $n * 4)];
$expected = fn ($i, $j) => array_sum(array_map(fn ($k) => ($i % 5 + $k % 3) * ($k % 2 + $j % 7), range(0, $n - 1)));

foreach ([1, 2, 3] as $alpha) {
    $shape = [Blas::RowMajor, Blas::NoTrans, Blas::NoTrans, $n, $n, $n];
    (new Blas())->gemm(...[...$shape, $alpha, $a, 0, $n, $b, 0, $n, 0, $c, 0, $n, $queue]);
    $period = array_map(fn ($j) => (float) ($alpha * $expected($n - $alpha, $j)), range(0, 6));
    $row = $c->toArray($queue, ($n - $alpha) * $n, $n);
    show([$row === array_map(fn ($j) => $period[$j % 7], range(0, $n - 1)), $context->getPoolStats()['hits']]);
}
?>
--EXPECT--
[true,0]
[true,1]
[true,2]
