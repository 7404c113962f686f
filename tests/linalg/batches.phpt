--TEST--
Batches of small matrices are factored by a work-item or a team each, with small residuals
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
skipWithoutGroups();
needs('double precision');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/linalg.php';

$methods = "['solve', 'inv', 'det', 'cholesky']";
showWays("echo Residuals::check('0', $methods, [DType::float32], [[300, 3, 3]]);");
showWays("echo Residuals::check('0', ['solve'], [DType::float64], [[5, 1, 1], [7, 2, 6, 6]]);");
$groups = ['rindow_opencl.workarounds' => 'GroupsOnCpu'];
showWays("echo Residuals::check('0', $methods, [DType::float32], [[7, 13, 13]]);", $groups);
showWays("echo Residuals::check('0', ['solve'], [DType::float64], [[3, 31, 31]]);", $groups);

echo "one matrix for many sides\n";
showWays('$x = floatsOf(array_chunk(range(1, 140), 70)); $a = floatsOf([[0, 2], [4, 1]]);
    show(LinAlg::solve($a, $a->matmul($x))->equals($x));');

echo "a singular matrix has a determinant\n";
showWays('show(LinAlg::det(floatsOf([[[1, 2, 3], [0, 0, 1], [1, 2, 3]], [[0, 1, 0], [2, 0, 0], [0, 0, 4]]])));');

echo "LAPACK sees to what would leave the range on the way\n";
showWays('$diagonal = floatsOf([[2 ** 100, 2 ** 100, 2 ** -100]])["..., None"] * floatsOf(DeviceArray::eye(3));
    show(LinAlg::det($diagonal)[0] === 2 ** 100);');
showWays('show(LinAlg::solve(floatsOf([[[0, 2 ** -120], [2 ** -120, 0]]]), [2 ** -119, 2 ** -118]));');
?>
--EXPECT--
21 (exit 0)
by factor_each
10 (exit 0)
by factor_each
21 (exit 0)
by factor_in_teams
5 (exit 0)
by factor_in_teams
one matrix for many sides
true (exit 0)
by factor_each
a singular matrix has a determinant
[0.0,-8.0] (exit 0)
by factor_each
LAPACK sees to what would leave the range on the way
true (exit 0)
by factor_each, LAPACK
[[4.0,2.0]] (exit 0)
by factor_each, LAPACK
