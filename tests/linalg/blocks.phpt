--TEST--
A GPU factors a large matrix by panels and products, with small residuals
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

// A CPU takes long to play a GPU's LU, so it gets less of that.
[$methods, $dtypes, $shapes, $kinds] = isPlainCpu()
    ? ['["inv"]', '[DType::float32]', '[[133, 133]]', '["ill-conditioned"]']
    : ['["solve", "inv"]', '[DType::float32, DType::float64]', '[[65, 65], [2, 256, 256]]', 'Residuals::KINDS'];
$groups = ['rindow_opencl.workarounds' => 'GroupsOnCpu'];
showWays("show(Residuals::check('0', $methods, $dtypes, $shapes, $kinds) > 0);", $groups);
showWays("show(Residuals::check('0', ['lu'], $dtypes, [[133, 133]], ['graded']) > 0);", $groups);
showWays("show(Residuals::check('0', ['cholesky'], $dtypes, [[2, 290, 290], [1160, 1160]], ['graded']) > 0);", $groups);

echo "the pivots are LAPACK's, and its refusals too\n";
showWays(<<<'PHP'
    $both = fn (Closure $call) => show(withHostLimit('0', $call) === withHostLimit('1G', $call));
    $a = withHostLimit('1G', fn () => floatsOf(DeviceArray::eye(67)->roll(5, 0) * 2 - DeviceArray::eye(67)->tril(-1)));
    $both(fn () => LinAlg::det($a['::-1']));
    $a[60][3] = NAN;
    fails(fn () => LinAlg::solve($a, $a[0]));
    fails(fn () => LinAlg::cholesky($a));
    $a[60][3] = $a[60][55] = 0;
    fails(fn () => LinAlg::solve($a, $a[0]));
    fails(fn () => LinAlg::cholesky($a));
    PHP, $groups);
?>
--EXPECT--
true (exit 0)
by lu_columns, substitute
true (exit 0)
by lu_columns, substitute
true (exit 0)
by cholesky_panel
the pivots are LAPACK's, and its refusals too
true
InvalidArgumentException: Rindow\OpenCL\LinAlg::solve(): Argument #1 ($a) must hold only finite numbers, but it has NaN or an infinity
InvalidArgumentException: Rindow\OpenCL\LinAlg::cholesky(): Argument #1 ($a) must hold only finite numbers, but it has NaN or an infinity
InvalidArgumentException: Rindow\OpenCL\LinAlg::solve(): Argument #1 ($a) must be invertible, but it is singular
InvalidArgumentException: Rindow\OpenCL\LinAlg::cholesky(): Argument #1 ($a) must be positive definite, but it is not (exit 0)
by lu_columns, substitute, cholesky_panel, LAPACK
