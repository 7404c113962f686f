--TEST--
The package says why it cannot work: beside the C extension, without ours, or after a fork
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
skipWithoutExtensions('pcntl');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

require __DIR__ . '/../support/tensor/package.php';

$load = 'require SUPPORT . "/../../packages/tensor/autoload.php";';
$pretending = ['disable_functions' => 'extension_loaded', 'display_errors' => '1', 'log_errors' => '0'];
showChild("function extension_loaded(\$name) { return true; } $load", settings: $pretending);
showChild(
    "function extension_loaded(\$name) { return false; } $load fails(fn () => Tensor\\Matrix::ones(2, 2));",
    settings: $pretending,
);

function inChild(callable $work): void
{
    if (pcntl_fork() === 0) {
        $work();
        exit;
    }
    pcntl_wait($status);
}

inChild(fn () => show(Tensor\Vector::ones(3)->sum()));
$vector = Tensor\Vector::ones(4);
$square = $vector->outer($vector);
inChild(fn () => show(Tensor\Matrix::ones(1024, 1024)->sum()->sum()));

// The first large tensor starts the driver. Earlier ones follow it to the device's queue as they are used.
$large = Tensor\Matrix::ones(1 << 18, 4);
show([$large->matmul($square)->add($vector)->max()->max(), $vector->subtract(Tensor\Vector::zeros(4))->min()]);
inChild(function () use ($vector) {
    fails(fn () => $vector->map('sqrt'));
    fails(fn () => serialize($vector));
    fails(fn () => Tensor\Matrix::build([[1]]));
});
show($vector->sum());
?>
--EXPECTF--
Warning: rindow-opencl/tensor is not in use, since the extension "tensor" is loaded and has classes of the same names. Take that extension out of php.ini, or remove this package in %s (exit 0)
RuntimeException: rindow-opencl/tensor needs the extension rindow_opencl. Load it in php.ini, since a worker process does not inherit the option -d (exit 0)
3.0
1048576.0
[5.0,1.0]
OpenCLException: %sOpenCL cannot be used in a child that was forked after its first use%s
OpenCLException: %sOpenCL cannot be used in a child that was forked after its first use%s
OpenCLException: %sOpenCL cannot be used in a child that was forked after its first use%s
4.0
