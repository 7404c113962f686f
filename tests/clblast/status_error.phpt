--TEST--
A status of CLBlast is given by name: it declares the rotations, but has none
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipWithoutCLBlast();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, OpenCLException};
use Rindow\OpenCL\CLBlast\Blas;

$queue = new CommandQueue(Context::create());
$blas = new Blas();
$events = new EventList();
$x = Buffer::fromArray($queue->getContext(), range(1, 5), DType::float32);
$y = Buffer::fromArray($queue->getContext(), range(1, 5), DType::float64);
fails(fn () => $blas->rot(2, $x, 0, 1, $x, 2, 1, 0.6, 0.8, $queue, $events));
fails(fn () => $blas->rotg($y, 0, $y, 1, $y, 2, $y, 3, $queue, $events));
fails(fn () => $blas->rotm(2, $x, 0, 1, $x, 2, 1, $x, 0, $queue, $events));
try {
    $blas->rotmg($y, 0, $y, 1, $y, 2, $y, 3, $y, 0, $queue, $events);
} catch (OpenCLException $e) {
    show([$e->getCode(), $e->getErrorName(), count($events)]);
}
?>
--EXPECT--
OpenCLException: CLBlastSrot failed with CLBlastNotImplemented (-1024): CLBlast does not implement this routine
OpenCLException: CLBlastDrotg failed with CLBlastNotImplemented (-1024): CLBlast does not implement this routine
OpenCLException: CLBlastSrotm failed with CLBlastNotImplemented (-1024): CLBlast does not implement this routine
[-1024,"CLBlastNotImplemented",0]
