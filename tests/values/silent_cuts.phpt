--TEST--
No way in cuts a fraction, or takes "-5" as a uint64; a negative int still gives its bits
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer, Program, Value};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$program = Program::fromSource($context, 'kernel void k(ulong x, ulong2 v) {} kernel void small(uchar c) {}');
$kernel = $program->kernel('k');
$host = new HostBuffer(1, DType::uint64);
$ways = [
    'HostBuffer::fromArray' => fn ($x) => HostBuffer::fromArray([$x], DType::uint64),
    'HostBuffer[]' => fn ($x) => $host[0] = $x,
    'Buffer::fromArray' => fn ($x) => Buffer::fromArray($context, [[$x]], DType::uint64),
    'writeArray' => fn ($x) => zeros($context, 1, DType::uint64)->writeArray($queue, [$x]),
    'Value::of' => fn ($x) => Value::of($x, DType::uint64),
    'Value::of a vector' => fn ($x) => Value::of([1, $x], DType::uint64),
    'setArg' => fn ($x) => $kernel->setArg(0, $x, DType::uint64),
    'setArgs' => fn ($x) => $kernel->setArgs($x),
    'a vector' => fn ($x) => $kernel->setArgs(v: [1, $x]),
];
foreach ($ways as $name => $way) {
    $taken = array_filter(['-5', -5.0, 1.5, NAN, -5, 2.0], fn ($x) => thrownBy(fn () => $way($x)) === null);
    echo array_values($taken) === [-5, 2.0] ? '' : "$name takes " . implode(' ', $taken) . "\n";
}
$small = $program->kernel('small');
fails(fn () => $small->setArg(0, 1.9, DType::uint8));
fails(fn () => $small->setArg(0, 256.0, DType::uint8));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 0 (uchar c) of kernel "small" must fit uint8, but is 1.9
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 0 (uchar c) of kernel "small" must fit uint8, but is 256
