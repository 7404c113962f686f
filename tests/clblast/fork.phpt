--TEST--
A forked child is refused, and its exit leaves the programs of CLBlast to the parent
--EXTENSIONS--
pcntl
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

$queue = new CommandQueue(Context::create());
$x = Buffer::fromArray($queue->getContext(), [1, 2], DType::float32);
$y = Buffer::fromArray($queue->getContext(), [0, 0], DType::float32);
$add = fn () => (new Blas())->axpy(2, 1, $x, 0, 1, $y, 0, 1, $queue);
$add();
if (($child = pcntl_fork()) === 0) {
    fails($add);
    exit(7);
}
// The driver may have a child of its own just now: its linker.
pcntl_waitpid($child, $status);
show([pcntl_wifexited($status), pcntl_wexitstatus($status)]);
$add();
show($y->toArray($queue));
?>
--EXPECTF--
OpenCLException: CLBlastSaxpy failed with CL_INVALID_OPERATION (-59): %sforked%s
[true,7]
[2.0,4.0]
