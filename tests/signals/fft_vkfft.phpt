--TEST--
VkFFT's kernels, which a GPU gets, pass the residual tests too
--SKIPIF--
<?php

require __DIR__ . '/../support/signals.php';
if (isPlainCpu() && str_starts_with(deviceInfo(Rindow\OpenCL\OpenCL::CL_DRIVER_VERSION), '7.')) {
    exit('skip PoCL 7 miscompiles the barriers of those shapes');
}
onSimulator() and exit('skip a simulator is too slow for them');
skipWithoutVkFft();
?>
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=GroupsOnCpu
--ENV--
POCL_WORK_GROUP_SPECIALIZATION=0
--FILE--
<?php

use Rindow\OpenCL\{DType, Fft};

require __DIR__ . '/../support/signals.php';

// VkFFT writes numbers with printf().
setlocale(LC_ALL, 'de_DE.UTF-8', 'C.UTF-8');
$locale = setlocale(LC_ALL, '0');
checkTransforms([[6, 48, 1]], [DType::float32]);
checkTransforms([[1, 6, 25], [1, 16384, 1]], [DType::complex64]);
show(setlocale(LC_ALL, '0') === $locale);

// Half of a real signal's spectrum is mirrored.
$plane = noiseOf([6, 48], DType::float32);
$onHost = withHostLimit('1G', fn () => partsOf(Fft::fftn($plane)));
show(relativeDistance(partsOf(Fft::fftn($plane)), $onHost) < 1e-6);

$plane[2][0] = NAN;
show(array_map(fn (array $row) => is_nan($row[0][0]), Fft::rfft($plane)->toArray()));
?>
--EXPECT--
1 cases
2 cases
true
true
[false,false,true,false,false,false]
