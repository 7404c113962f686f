--TEST--
copy with increments of 1 takes every dtype, and gives its dtype to a new Buffer
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipWithoutCLBlast();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList};
use Rindow\OpenCL\CLBlast\Blas;

$context = Context::create();
$queue = new CommandQueue($context);
$blas = new Blas();
$events = new EventList();
foreach ([DType::int8, DType::uint16, DType::int64, DType::float16, DType::complex128] as $dtype) {
    $x = Buffer::fromArray($context, [1, 2, 3, 4], $dtype);
    $y = Buffer::fromString($context, str_repeat("\0", $x->bytes()));
    $blas->copy(2, $x, 1, 1, $y, 2, 1, $queue, $events);
    show($y->toArray($queue));
}

$x = Buffer::fromArray($context, [1, 2, 3, 4], DType::int32);
$blas->copy(4, $x, 0, 1, $x, 0, 1, $queue, $events);
$blas->copy(2, $x, 0, 1, $x, 2, 1, $queue, $events);
$events->wait();
show([count($events), $x->toArray($queue)]);
fails(fn () => $blas->copy(2, $x, 0, 1, $x, 1, 1, $queue));
fails(fn () => $blas->copy(2, $x, 0, 2, $x, 1, 2, $queue));
?>
--EXPECT--
[0,0,2,3]
[0,0,2,3]
[0,0,2,3]
[0.0,0.0,2.0,3.0]
[[0.0,0.0],[0.0,0.0],[2.0,0.0],[3.0,0.0]]
[7,[1,2,1,2]]
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::copy(): Argument #5 ($Y) must not overlap $X
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::copy(): Argument #2 ($X) must have the dtype float32, float64, complex64 or complex128, but has int32
