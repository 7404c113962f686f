--TEST--
Small transforms, convolutions and interpolations compile nothing
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$trace = scratchDirectory() . '/trace.json';
showChild(<<<'PHP'
    use Rindow\OpenCL\{DeviceArray, Fft};
    $x = DeviceArray::arange(4099);
    $plane = $x[':4096']->reshape([64, 64]);
    echo round(Fft::irfft(Fft::rfft($x), 4099)[77]), ' ';
    echo round(Fft::ifftn(Fft::fftn($plane, [80, 80]))->abs()[1][2]), ' ';
    echo $x->convolve($x)[2], ' ', $plane->correlate([[1, 1]], 'same')[0][5], ' ', DeviceArray::interp(1.5, $x, $x * 2);
    PHP, settings: ['rindow_opencl.trace' => $trace, 'rindow_opencl.host_limit' => '32768']);
show(preg_match('/NDRange|"build"/', file_get_contents($trace)));
?>
--EXPECT--
77 66 1 9 3 (exit 0)
0
