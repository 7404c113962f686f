--TEST--
Atomics on 32-bit elements lose no update, return the old value and wrap
--FILE--
<?php

use Rindow\OpenCL\{Atomic, ClosureKernel, DType, Grid};

require __DIR__ . '/../support/closures.php';

$kernel = new ClosureKernel(function (array &$ints, array &$unsigned, array &$floats, array &$tickets): void {
    $i = Grid::index();
    $tickets[Atomic::add($ints[0], 1)]++;
    Atomic::min($ints[1], 50 - $i);
    Atomic::max($ints[2], $i - 50);
    Atomic::and($ints[3], ~(1 << $i % 8));
    Atomic::or($ints[4], 1 << $i % 8);
    Atomic::xor($ints[5], $i + 1);
    Atomic::add($ints[7], Atomic::exchange($ints[6], 3));
    if (Atomic::compareExchange($ints[8], 0, 9) === 0) {
        Atomic::add($ints[9], 1);
    }
    Atomic::add($ints[10], 1);
    Atomic::add($unsigned[0], 1);
    Atomic::max($unsigned[1], 4000000000 + $i);
    Atomic::min($unsigned[2], 4000000000 - $i);
    Atomic::add($floats[0], 0.25);
    Atomic::min($floats[1], -$i / 2);
    Atomic::max($floats[2], $i - 300.5);
    Atomic::add($floats[4], Atomic::exchange($floats[3], 2));
    Atomic::add($floats[6], Atomic::compareExchange($floats[5], 1.5, 0.5));
});
$args = [
    bufferOf([0, 0, 0, -1, 0, 0, 1000, 0, 0, 0, 2 ** 31 - 1], DType::int32),
    bufferOf([2 ** 32 - 1, 5, 2 ** 32 - 1], DType::uint32),
    bufferOf([0, 0, -1000, 0.5, 0, 1.5, 0], DType::float32),
    zeroed(200),
];
$kernel->run(queue(), 200, $args);
foreach (array_slice($args, 0, 3) as $buffer) {
    show($buffer->toArray(queue()));
}
show($args[3]->toArray(queue()) === array_fill(0, 200, 1));
?>
--EXPECT--
[200,-149,149,-256,255,200,3,1597,9,1,-2147483449]
[199,4000000199,3999999801]
[50.0,-99.5,-101.5,2.0,398.5,0.5,101.0]
true
