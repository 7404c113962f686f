--TEST--
Tall least squares take products alone only where those are as accurate as LAPACK
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
needs('double precision');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/linalg.php';

showWays("echo Residuals::check('0', ['lstsq'], [DType::float32, DType::float64], [[500, 12]], ['random', 'graded']);");
showWays("echo Residuals::check('0', ['lstsq'], [DType::float64], [[500, 12]]);");

// The normal equations alone would lose the square of the condition.
foreach ([1e2, 1e4, 1e6] as $condition) {
    showWays(<<<PHP
        \$make = function (): array {
            \$basis = fn (int \$rows) => LinAlg::qr(DeviceArray::normal([\$rows, 12], seed: \$rows))[0];
            \$a = (\$basis(500) / DeviceArray::linspace(0, log($condition), 12)->exp())->matmul(\$basis(12));
            \$x = DeviceArray::normal([12, 2], seed: 3);
            return [\$a, \$a->matmul(\$x), \$x];
        };
        [\$a, \$b, \$x] = withHostLimit('1G', \$make);
        \$found = LinAlg::lstsq(\$a, \$b);
        \$error = withHostLimit('1G', fn () => LinAlg::norm(\$found - \$x) / LinAlg::norm(\$x));
        show(\$error < $condition * PHP_FLOAT_EPSILON);
        PHP);
}
?>
--EXPECT--
4 (exit 0)
by products alone
6 (exit 0)
by LAPACK
true (exit 0)
by products alone
true (exit 0)
by products alone
true (exit 0)
by LAPACK
