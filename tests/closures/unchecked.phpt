--TEST--
With checked: false the results are the same, the checks are gone, and throw still works
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, Grid};

require __DIR__ . '/../support/closures.php';

$gather = function (array $indexes, array $values, array &$out): void {
    $index = $indexes[Grid::index()];
    if ($index < 0) {
        throw new DomainException('a negative index');
    }
    $out[Grid::index()] = intdiv($values[$index] * 3, $index + 1) + ($values[$index + 1] ?? 100);
};
$kernel = new ClosureKernel($gather, checked: false);
$args = [bufferOf([2, 0, 1]), bufferOf([10, 20, 30]), $out = zeroed(3)];
$kernel->run(queue(), 3, $args);
show($out->toArray(queue()));
show(strlen($kernel->getSource($args)) < strlen((new ClosureKernel($gather))->getSource($args)));
failsAt(fn () => runAndFinish($kernel, 3, [bufferOf([2, -1, 1])] + $args));
?>
--EXPECT--
[130,50,60]
true
DomainException: a negative index
    at throw new DomainException('a negative index');
