--TEST--
With no driver, long jobs and large tensors are computed on the host, unless a device was named
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/rubix/library.php';
?>
--FILE--
<?php
require __DIR__ . '/../support/process.php';

$code = <<<'PHP'
    require SUPPORT . '/rubix/cases.php';
    require SUPPORT . '/../../packages/tensor/autoload.php';
    $estimator = new Rindow\OpenCL\Rubix\Regressors\KNNRegressor(1);
    $estimator->train(new Rubix\ML\Datasets\Labeled([[0], [4]], [10, 20]));
    $jobs = [fn () => $estimator->predictSample([3]), fn () => Tensor\Matrix::ones(1024, 1024)->sum()->sum()];
    foreach ($jobs as $job) {
        echo thrownBy(fn () => print $job())?->getCode(), ';';
    }
    PHP;
$settings = ['rindow_opencl.opencl_library' => __DIR__ . '/no-such-library.so'];
showChild($code, ['env', '-u', 'RINDOW_OPENCL_DEVICE'], $settings);
showChild($code, ['env', 'RINDOW_OPENCL_DEVICE=gpu'], $settings);
?>
--EXPECT--
20;1048576; (exit 0)
-1001;-1001; (exit 0)
