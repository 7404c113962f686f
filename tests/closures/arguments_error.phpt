--TEST--
A bad argument is refused by name before anything is queued
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, Context, DType, HostBuffer, LocalMemory, OpenCL};

require __DIR__ . '/../support/closures.php';

$kernel = new ClosureKernel(function (int $n, array $in, array &$out): void {
    $out[0] = $in[0] + $n;
});
$context = queue()->getContext();
$good = ['n' => 1, 'in' => [1], 'out' => zeroed(1)];
$run = fn (array $changes) => fails(fn () => $kernel->run(queue(), 1, $changes + $good));
$cycle = [];
$cycle[0] = &$cycle;

fails(fn () => $kernel->run(queue(), 1));
$run(['typo' => 1]);
$run([3 => 1]);
$run([-1 => 1]);
$run([0 => 1]);
foreach ([1.5, '1', true, null] as $n) {
    $run(['n' => $n]);
}
$lists = [
    1, [STDIN], $cycle,
    new HostBuffer(1, DType::int32), new Buffer($context, 8), new Buffer($context, 8, dtype: DType::complex64),
    new LocalMemory(8), Buffer::fromArray(Context::create(), [1], DType::int64),
    Buffer::fromArray($context, [1], DType::int64, OpenCL::CL_MEM_WRITE_ONLY),
    (new ReflectionClass(Buffer::class))->newInstanceWithoutConstructor(),
];
foreach ($lists as $in) {
    $run(['in' => $in]);
}
$run(['out' => [0]]);
$run(['out' => Buffer::fromArray($context, [1], DType::int64, OpenCL::CL_MEM_READ_ONLY)]);

echo "the same memory twice\n";
$run(['in' => $good['out']]);
$whole = zeroed(64);
$run(['in' => $whole, 'out' => $whole->subBuffer(0, 8)]);
$capturing = new ClosureKernel(function (array &$out) use ($whole): void {
    $out[0] = $whole[1];
});
fails(fn () => $capturing->run(queue(), 1, [$whole]));
show(resultsOf(fn (array $a, array $b, array &$out) => $out[0] = $a[0] * $b[0], 1, [$both = bufferOf([7]), $both]));

echo "an object of another class\n";
$typed = new ClosureKernel(fn (Countable $list) => null);
show(get_debug_type(thrownBy(fn () => $typed->getSource([new stdClass()]))));

echo "the constructor\n";
fails(fn () => new ClosureKernel(fn () => null, DType::int32));
fails(fn () => (new ClosureKernel(sqrt(...)))->getSource([1.0]));
show($good['out']->toArray(queue()));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $n has no default, so $args must give it
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): Argument #3 ($args) must hold only the closure's 3 parameters, but has $typo
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): Argument #3 ($args) must hold only the closure's 3 parameters, but has the position 3
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): Argument #3 ($args) must hold only the closure's 3 parameters, but has the position -1
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): Argument #3 ($args) must not give $n both by position and by name
TypeError: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $n must be of type int, float given
TypeError: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $n must be of type int, string given
TypeError: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $n must be of type int, bool given
TypeError: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $n must be of type int, null given
TypeError: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be of type array, int given
TranslationException: $in[] is a resource; a kernel takes numbers, bools, strings, arrays, DeviceArrays, Buffers with a dtype, objects and closures
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be a number, a bool, a string, an array, a DeviceArray, a Buffer with a dtype, LocalMemory::of() or a closure, but is a list of more than 8 dimensions or 2^30 elements
TypeError: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be of type array, Rindow\OpenCL\HostBuffer given
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be a number, a bool, a string, an array, a DeviceArray, a Buffer with a dtype, LocalMemory::of() or a closure, but is a Buffer without a dtype of real numbers
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be a number, a bool, a string, an array, a DeviceArray, a Buffer with a dtype, LocalMemory::of() or a closure, but is a Buffer without a dtype of real numbers
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be a number, a bool, a string, an array, a DeviceArray, a Buffer with a dtype, LocalMemory::of() or a closure, but is LocalMemory that does not come from of(), with a dtype of real numbers and at most 8 dimensions
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $in must be a Buffer of the queue's context
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $in must not be CL_MEM_WRITE_ONLY, since the kernel reads it
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $in must be a number, a bool, a string, an array, a DeviceArray, a Buffer with a dtype, LocalMemory::of() or a closure, but is a Buffer without a dtype of real numbers
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's parameter $out is declared by reference, so it must be a DeviceArray, a Buffer or LocalMemory::of(), array given
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $out must not be CL_MEM_READ_ONLY, since the kernel writes it
the same memory twice
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $out must not share memory with $in, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $out must not share memory with $in, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $out must not share memory with $whole, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
[49]
an object of another class
"TypeError"
the constructor
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::__construct(): Argument #2 ($precision) must be DType::float32, DType::float64 or null, but is 4
TranslationException: A kernel must be written in PHP, but sqrt() is built in, or goes through __call(); call it from a closure
[0]
