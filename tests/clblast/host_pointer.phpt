--TEST--
On a CPU, host memory is computed on if it is aligned, and refused if not
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\OpenCL;

skipUnlessCLBlastComputes();
skipUnless((deviceInfo(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU) !== 0, 'CPU cores');
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};
use Rindow\OpenCL\CLBlast\Blas;

$context = Context::create();
$queue = new CommandQueue($context);
$ones = Buffer::fromArray($context, array_fill(0, 4096, 1), DType::float32);
foreach ([16, 1] as $offset) {
    $host = HostBuffer::fromArray(range(0, 4200), DType::float32);
    $y = new Buffer($context, 4096 * 4, OpenCL::CL_MEM_USE_HOST_PTR, $host, $offset);
    fails(fn () => (new Blas())->axpy(4096, 2, $ones, 0, 1, $y, 0, 1, $queue));
    show($y->toArray($queue, 0, 2));
}
?>
--EXPECT--
nothing was thrown
[18.0,19.0]
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::axpy(): Argument #6 ($Y) must use host memory that starts at a multiple of 64 bytes on a CPU
[1.0,2.0]
