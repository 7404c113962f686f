--TEST--
simulate() names the argument that it refuses
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, DType, LocalMemory};

require __DIR__ . '/../support/simulation.php';

$kernel = fn (array &$y, int $n = 1) => null;
$endless = [];
$endless[0] = &$endless;
$cases = [
    null,
    ['n' => 1],
    [[], 'z' => 1],
    [[], 1, 2],
    [-1 => []],
    [[], 'y' => []],
    [new Buffer(Context::create(), 4)],
    [new LocalMemory(4)],
    [LocalMemory::of(4, DType::complex64)],
    [$endless],
];
foreach ($cases as $args) {
    fails(fn () => simulate($kernel, 1, $args, 1));
}
fails(fn () => simulate($kernel, 1, [LocalMemory::of(4, DType::int32)]));
fails(fn () => simulate($kernel, 1, 'y'));
show(thrownBy(fn () => simulate($kernel, 1, [1]))::class);
show(thrownBy(fn () => simulate($kernel, 1, [LocalMemory::of([1 << 20, 1 << 20], DType::int8)], 1))::class);
fails(fn () => simulate(sqrt(...), 1, [1]));
fails(fn () => simulate(fn () => yield, 1));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must give the closure's parameter $y
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must give the closure's parameter $y
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must hold only the closure's 2 parameters, but has $z
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must hold only the closure's 2 parameters, but has the position 2
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must hold only the closure's 2 parameters, but has the position -1
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must not give $y both by position and by name
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must give $y a PHP array, not a Buffer: pass its toArray()
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must give $y a LocalMemory that comes from LocalMemory::of() and is not complex
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must give $y a LocalMemory that comes from LocalMemory::of() and is not complex
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must give $y an array that is nested at most 32 deep
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #3 ($local) must be given, as $y is a LocalMemory
TypeError: Rindow\OpenCL\ClosureKernel::simulate(): Argument #2 ($args) must be of type ?array, string given
"TypeError"
"InvalidArgumentException"
LogicException: A kernel must be written in PHP: call the built-in from a closure
LogicException: A kernel must not yield
