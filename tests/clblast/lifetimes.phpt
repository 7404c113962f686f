--TEST--
Routines work in one context after another, and with everything dropped while they run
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

function addOnes(CommandQueue $queue, int $times): Buffer
{
    $y = Buffer::fromArray($queue->getContext(), [0, 0, 0], DType::float32);
    $ones = Buffer::fromArray($queue->getContext(), [1, 1, 1], DType::float32);
    (new Blas())->axpy(3, $times, $ones, 0, 1, $y, 0, 1, $queue);
    return $y;
}

// Opened before any driver, CLBlast is the last to be destroyed at exit.
new Blas();
$lasting = new CommandQueue(Context::create());
// More contexts than CLBlast is allowed to hold on to.
for ($i = 1; $i <= 6; $i++) {
    $queue = new CommandQueue(Context::create());
    show([addOnes($queue, $i)->toArray($queue)[2], addOnes($lasting, -$i)->toArray($lasting)[2]]);
}
addOnes($queue, 1);
register_shutdown_function(fn () => addOnes($lasting, 1));
exit('exit with work in flight');
?>
--EXPECT--
[1.0,-1.0]
[2.0,-2.0]
[3.0,-3.0]
[4.0,-4.0]
[5.0,-5.0]
[6.0,-6.0]
exit with work in flight
