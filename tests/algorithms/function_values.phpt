--TEST--
Functions keep their range and their well-known values, on the host and on the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, OpenCL};

require __DIR__ . '/../support/arrays.php';

foreach ([DType::float32, DType::float64] as $dtype) {
    $powers = range(0, $dtype === DType::float32 ? 10 : 22);
    $tens = arrayOf(array_map(fn (int $power) => (float) "1e$power", $powers), $dtype);
    $peaks = DeviceArray::linspace(-0.01, 0.01, 20_001, dtype: $dtype);
    show([
        $tens->log10()->toArray() == $powers,
        DeviceArray::full(count($powers), 10, $dtype)->pow(arrayOf($powers, $dtype))->toArray() === $tens->toArray(),
        arrayOf([1, 8, 0.125], $dtype)->log2()->toArray() == [0, 3, -3],
        [($peaks + M_PI / 2)->sin()->max(), ($peaks + M_PI)->cos()->min(), $peaks->cosh()->min()] == [1, -1, 1],
    ]);
    $exponents = range(-22, -1);
    $tenths = arrayOf(array_map(fn (int $power) => (float) "1e$power", $exponents), $dtype);
    $roots = arrayOf(range(2, 40), $dtype);
    // Intel's pow() is off by one in the last place here, which OpenCL allows.
    $unit = $dtype === DType::float32 ? 2 ** -23 : PHP_FLOAT_EPSILON;
    $isIntels = str_contains(platformInfo(OpenCL::CL_PLATFORM_NAME), 'Intel');
    $error = $isIntels && ini_get('rindow_opencl.host_limit') === '0' ? $unit : 0;
    show([
        (10 ** arrayOf($exponents, $dtype))->isClose($tenths, $error, 0)->all(),
        ($roots * $roots * $roots * $roots)->pow(DeviceArray::full(39, 0.25, $dtype)->evaluate())->equals($roots),
    ]);
    $odd = arrayOf([NAN, -0.0, INF], $dtype);
    showNumbers([...$odd->sin()->toArray(), ...$odd->log10()->toArray(), ...$odd->log1p()->toArray()]);
}
?>
--EXPECT--
[true,true,true,true]
[true,true]
NAN -0 NAN NAN -INF INF NAN -0 INF
[true,true,true,true]
[true,true]
NAN -0 NAN NAN -INF INF NAN -0 INF
