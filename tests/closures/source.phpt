--TEST--
getSource() gives OpenCL C with the closure's names, which a driver builds
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, Grid};
use Rindow\OpenCL\Program;

require __DIR__ . '/../support/closures.php';

$kernel = new ClosureKernel(function (float $rate, array $prices, array &$totals): void {
    $balance = 0.0;
    for ($month = 0; $month < count($prices); $month++) {
        $balance = $balance * $rate + $prices[$month];
    }
    $totals[Grid::index()] = $balance;
});
$source = $kernel->getSource([1.5, zeroed(100, DType::float32), $totals = zeroed(1, DType::float32)]);
show(array_map(fn ($name) => str_contains($source, $name), ['rate', 'prices', 'totals', 'balance', 'month']));
show(count(Program::fromSource(queue()->getContext(), $source)->getKernelNames()));
show($totals->toArray(queue()));
fails(fn () => $kernel->getSource([1.5]));
?>
--EXPECT--
[true,true,true,true,true]
1
[0.0]
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::getSource(): the closure's parameter $prices has no default, so $args must give it
