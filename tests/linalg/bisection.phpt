--TEST--
A GPU finds eigenvalues by bisection, and leaves those that are almost equal to LAPACK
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

// A CPU takes long to play a GPU's groups, so it gets smaller matrices.
$shapes = isPlainCpu() ? '[[1, 1], [2, 2], [1, 38, 38]]' : '[[1, 1], [2, 2], [1, 38, 38], [257, 257], [1030, 1030]]';
$groups = ['rindow_opencl.workarounds' => 'GroupsOnCpu,-CutsLoops'];
$check = fn (string $kinds) => showWays(
    "show(Residuals::check('0', ['eigh'], [DType::float32, DType::float64], $shapes, $kinds) > 0);",
    $groups
);
$check('["random"]');
$check('Residuals::KINDS');

echo "known eigenvalues\n";
$prelude = <<<'PHP'
    function check(DeviceArray $a, array $expected): void
    {
        [$values, $vectors] = LinAlg::eigh($a);
        $errors = withHostLimit('1G', fn () => [
            ($values - $expected)->abs()->max(),
            ($a->matmul($vectors) - $vectors * $values)->abs()->max(),
            ($vectors->transpose()->matmul($vectors) - DeviceArray::eye(count($a)))->abs()->max(),
        ]);
        show(array_map(fn (float $error) => $error < 1e-13, $errors));
    }
    $onHost = fn (Closure $make) => withHostLimit('1G', fn () => $make()->evaluate());
    $eye = fn (int $diagonal = 0) => DeviceArray::eye(21, 21, $diagonal);
    PHP;
showWays($prelude . <<<'PHP'
    $cosines = array_map(fn (int $k) => -2 * cos($k * M_PI / 22), range(1, 21));
    check($onHost(fn () => $eye(1) + $eye(-1)), $cosines);
    check($onHost(fn () => $eye() * range(10, -10)), range(-10, 10));
    // The gaps are too small for the vectors to be orthogonal by themselves.
    $close = $onHost(fn () => ($eye(1) + $eye(-1)) * 1e-5 + $eye());
    check($close, array_map(fn (float $cosine) => 1 + 1e-5 * $cosine, $cosines));
    $close[2][9] = NAN;
    show(abs(LinAlg::eigh($close, vectors: false)[10] - 1) < 1e-14);
    PHP, $groups);
showWays($prelude . <<<'PHP'
    $ones = $onHost(fn () => DeviceArray::ones([21, 21]));
    check($ones, [...array_fill(0, 20, 0), 21]);
    check($onHost(fn () => $ones * 0), array_fill(0, 21, 0));
    $ones[9][2] = NAN;
    fails(fn () => LinAlg::eigh($ones));
    fails(fn () => LinAlg::eigh(floatsOf([[3e38, 3e38], [3e38, -3e38]])));
    PHP, $groups);
?>
--EXPECT--
true (exit 0)
by tridiagonalize
true (exit 0)
by tridiagonalize, LAPACK
known eigenvalues
[true,true,true]
[true,true,true]
[true,true,true]
true (exit 0)
by tridiagonalize
[true,true,true]
[true,true,true]
InvalidArgumentException: Rindow\OpenCL\LinAlg::eigh(): Argument #1 ($a) must hold only finite numbers, but it has NaN or an infinity
InvalidArgumentException: Rindow\OpenCL\LinAlg::eigh(): Argument #1 ($a) must have factors that fit its dtype, but it overflows; scale it down (exit 0)
by tridiagonalize, LAPACK
