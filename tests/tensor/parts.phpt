--TEST--
A row, column or diagonal does not keep its matrix in memory
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
is_file('/proc/self/status') || exit('skip this system has no /proc');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Tensor\Matrix;

require __DIR__ . '/../support/tensor/package.php';

$factor = Matrix::ones(500, 2);
$takers = [
    fn (Matrix $matrix) => $matrix->rowAsVector(3),
    fn (Matrix $matrix) => $matrix->getIterator()->current(),
    fn (Matrix $matrix) => $matrix->columnAsVector(3),
    fn (Matrix $matrix) => $matrix->diagonalAsVector(),
];
foreach ($takers as $take) {
    $part = fn () => $take($factor->matmul($factor->transpose()));
    $part();
    $before = residentBytes();
    // The matrices add up to 400 MB. AddressSanitizer holds back 256 MiB of what was freed.
    $parts = array_map($part, range(1, 200));
    show([$parts[0]->sum(), residentBytes() - $before < 330e6]);
}
?>
--EXPECT--
[1000.0,true]
[1000.0,true]
[1000.0,true]
[1000.0,true]
