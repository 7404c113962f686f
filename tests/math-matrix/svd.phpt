--TEST--
Without LAPACKE, svd() gives orthonormal factors of tall, wide and singular matrices, full and thin
--SKIPIF--
<?php

require __DIR__ . '/../support/math-matrix/libraries.php';
skipWithoutLibraries();
?>
--INI--
ffi.enable=0
--FILE--
<?php

use Rindow\Math\Matrix\MatrixOperator;
use Rindow\OpenCL\DType;
use Rindow\OpenCL\MathMatrix\NativeService;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$la = (new MatrixOperator(service: new NativeService()))->la();

function orthonormal(array $rows): bool
{
    foreach ($rows as $i => $a) {
        foreach ($rows as $j => $b) {
            if (!(abs(array_sum(array_map(fn ($x, $y) => $x * $y, $a, $b)) - (int) ($i === $j)) < 1e-9)) {
                return false;
            }
        }
    }
    return true;
}

mt_srand(5);
foreach ([[2, 2], [7, 3], [3, 7], [2, 9], [5, 6]] as [$m, $n]) {
    $verdicts = [];
    foreach ([fn () => mt_rand(-9, 9), fn () => 1] as $element) {
        $a = array_map(fn () => array_map($element, range(1, $n)), range(1, $m));
        foreach ([true, false] as $full) {
            [$u, $s, $vt] = array_map(fn ($x) => $x->toArray(), $la->svd($la->array($a, DType::float64), $full));
            $error = 0.0;
            foreach ($a as $i => $row) {
                foreach ($row as $j => $value) {
                    $terms = array_map(fn ($k) => $u[$i][$k] * $s[$k] * $vt[$k][$j], array_keys($s));
                    $error += abs(array_sum($terms) - $value);
                }
            }
            $verdicts[] = $error < 1e-9 && orthonormal(array_map(null, ...$u)) && orthonormal($vt);
        }
    }
    echo "{$m}x$n ";
    show($verdicts);
}
$x = $la->array([1])->buffer();
fails(fn () => $la->service()->lapack()->gesvd(102, 65, 65, 1, 1, $x, 0, 1, $x, 0, $x, 0, 1, $x, 0, 1, $x, 0));
?>
--EXPECT--
2x2 [true,true,true,true]
7x3 [true,true,true,true]
3x7 [true,true,true,true]
2x9 [true,true,true,true]
5x6 [true,true,true,true]
InvalidArgumentException: Without LAPACKE, gesvd takes row-major matrices and the jobs A and S
