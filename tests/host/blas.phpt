--TEST--
blas_library chooses the library for products on the host, turns it off, or names one that cannot be used
--SKIPIF--
<?php

require __DIR__ . '/../support/process.php';

skipWithoutProcFiles();
glob('/usr/lib/*/libopenblas.so.0') or exit('skip this system has no OpenBLAS');
?>
--INI--
rindow_opencl.host_limit=1M
--FILE--
<?php

require __DIR__ . '/../support/common.php';

file_put_contents($script = scratchDirectory() . '/product.php', <<<'PHP'
    <?php
    use Rindow\OpenCL\{DeviceArray, DType};
    $square = (DeviceArray::arange(80 * 80) % 7)->astype(DType::float32)->reshape([80, 80]);
    try {
        $exact = $square->astype(DType::int32);
        echo json_encode($square->matmul($square)->equals($exact->matmul($exact)));
    } catch (Exception $error) {
        echo $error::class, ': ', $error->getMessage();
    }
    echo str_contains(file_get_contents('/proc/self/maps'), 'libopenblas') ? ', opened' : ', not opened';
    PHP);
foreach (['auto', 'libopenblas.so.0', 'none', '"none"', 'missing.so', 'libm.so.6'] as $value) {
    echo "$value: ", implode(', ', runProcess(phpCommand("-drindow_opencl.blas_library=$value", $script))), "\n";
}
?>
--EXPECTF--
auto: true, opened, exit 0
libopenblas.so.0: true, opened, exit 0
none: true, not opened, exit 0
"none": true, not opened, exit 0
missing.so: Rindow\OpenCL\OpenCLException: %smissing.so%sset rindow_opencl.blas_library to %s, not opened, exit 0
libm.so.6: Rindow\OpenCL\OpenCLException: %scblas_sgemm%s, not opened, exit 0
