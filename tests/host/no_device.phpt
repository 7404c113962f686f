--TEST--
CommandQueue::host() computes arrays of any size with no driver, and refuses what takes a device
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DeviceArray, DType, Grid, OpenCL};

require __DIR__ . '/../support/arrays.php';
require_once __DIR__ . '/../support/process.php';

showChild(<<<'PHP'
    use Rindow\OpenCL\{DeviceArray, Fft};
    $host = CommandQueue::host();
    $table = DeviceArray::arange(3_000_000, queue: $host)->reshape([3000, 1000]);
    $table[0] = 7;
    $digits = $table->map(fn ($x) => $x % 10);
    show([$table->queue() === $host, $digits->sum(), $table->div(2)->dtype() === DType::float64]);
    show($table->astype(DType::float64)->matmul(DeviceArray::ones(1000, queue: $host))[':2']);
    show([$table->flatten()->neg()->sort()[0], $table->mod(3)->flatten()->bincount(), $table->median(1)[1]]);
    show(Fft::fft(DeviceArray::ones(200_000, queue: $host))->abs()->max());
    // These are shared among threads, unlike those of a few rows.
    $gaps = $table[':50, None']->div(7)->sub($table['None, :101']->mul(0.3))->abs();
    $same = fn (string $method, int $axis) => $gaps->$method($axis)['49:']->equals($gaps['49:']->$method($axis));
    show([$same('sum', 2), $same('sum', 1), $same('argmax', 2), $table->max(1)['-2:']]);
    fails(fn () => $table->intdiv($table->sub(7))->sum(1)[0]);
    $host->finish();
    fails(fn () => DeviceArray::zeros(1));
    PHP, settings: ['rindow_opencl.opencl_library' => '/no/such/loader.so', 'rindow_opencl.host_limit' => '0']);

[$host, $shared] = [CommandQueue::host(), CommandQueue::shared()];
$array = DeviceArray::arange(3, queue: $host);
show($array->to($shared)->add(1)->to($host)->mul($array));
fails(fn () => $array->add(DeviceArray::arange(3)));

$refused = [
    $host->getContext(...),
    $host->getDevice(...),
    $host->marker(...),
    $host->makeDefault(...),
    fn () => $host->getInfo(OpenCL::CL_QUEUE_CONTEXT),
    fn () => $host->setHostLimit(1),
    $array->buffer(...),
    fn () => DeviceArray::persistent('key', fn () => $array, $host),
    fn () => DeviceArray::fromBuffer(DeviceArray::arange(3)->buffer(), queue: $host),
    fn () => Buffer::fromString($shared->getContext(), 'abcd')->readString($host),
    fn () => (new ClosureKernel(fn (array &$out) => $out[Grid::index()] = 1))->run($host, 3, ['out' => $array]),
    fn () => DeviceArray::ones(2 ** 31, DType::int8, $host)->evaluate(),
];
echo implode("\n", array_unique(array_map(fn ($call) => thrownBy($call)?->getMessage(), $refused))), "\n";
show($array);
?>
--EXPECTF--
[true,13502500,true]
[7000.0,1499500.0]
[-2999999,[999666,1000667,999667],1499.5]
200000.0
[true,true,true,[2998999,2999999]]
DivisionByZeroError: Division by zero
OpenCLException: %sthe OpenCL loader could not be opened%s (exit 0)
[0,2,6]
InvalidArgumentException: %smust be of the same queue as the other arrays; to($queue) copies it
Using CommandQueue::host() failed with CL_INVALID_COMMAND_QUEUE (-36): this needs a device, and that queue has none; use CommandQueue::shared(), and to() for an array
[0,1,2]
