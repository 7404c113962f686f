--TEST--
Transforms, convolutions and interp() name the argument that is wrong, and pass on the errors of their input
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, Fft};

require __DIR__ . '/../support/arrays.php';

$row = floatsOf([1, 2, 3, 4]);
$plane = $row->reshape([2, 2]);
fails(fn () => Fft::fft($row, 0));
fails(fn () => Fft::fft($row, 1 << 50));
fails(fn () => Fft::fft($row, axis: 1));
fails(fn () => Fft::fft([]));
fails(fn () => Fft::irfft([1]));
fails(fn () => Fft::rfft($row->astype(DType::complex64)));
fails(fn () => Fft::fftn($row, [2, 2]));
fails(fn () => Fft::fftn($plane, [2, 2], [0]));
fails(fn () => Fft::fftn($plane, axes: [0, -2]));
fails(fn () => Fft::fftn($plane, axes: []));
fails(fn () => Fft::shift($plane, 2));
fails(fn () => Fft::frequencies(0));
fails(fn () => Fft::realFrequencies(8, 0));
fails(fn () => Fft::frequencies(8, dtype: DType::int32));
fails(fn () => $plane->convolve([1, 2]));
fails(fn () => $row->convolve([]));
fails(fn () => $row->reshape([1, 1, 2, 2])->convolve($row));
fails(fn () => $plane->correlate([[1, 2, 3]], 'valid'));
fails(fn () => $row->convolve([1], 'wrap'));
fails(fn () => DeviceArray::interp(1, [2, 1], [1, 2]));
fails(fn () => DeviceArray::interp(1, [1, NAN], [1, 2]));
fails(fn () => DeviceArray::interp(1, [1, 2], [1]));
fails(fn () => DeviceArray::interp(1, [], []));

$failed = arrayOf([1, 2])->intdiv(arrayOf([1, 0]));
fails(fn () => Fft::ifft($failed)->toArray());
fails(fn () => $row->convolve($failed)->toArray());
show(Fft::rfft(DeviceArray::zeros([0, 6]))->shape());
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Fft::fft(): Argument #2 ($length) must be at least 1 along each axis, but has 0
InvalidArgumentException: Rindow\OpenCL\Fft::fft(): Argument #2 ($length) must make at most 2^40 elements, but makes the shape [1125899906842624]
InvalidArgumentException: Rindow\OpenCL\Fft::fft(): Argument #3 ($axis) must be from -1 to 0, but is 1
InvalidArgumentException: Rindow\OpenCL\Fft::fft(): Argument #1 ($a) must have at least 1 along axis 0, but has the shape [0]
InvalidArgumentException: Rindow\OpenCL\Fft::irfft(): Argument #1 ($a) must have at least 2 along axis 0, but has the shape [1]
InvalidArgumentException: Rindow\OpenCL\Fft::rfft(): Argument #1 ($a) must hold real numbers, but holds complex64; use real(), imag() or abs()
InvalidArgumentException: Rindow\OpenCL\Fft::fftn(): Argument #2 ($shape) must have at most the array's 1 axes, but has 2
InvalidArgumentException: Rindow\OpenCL\Fft::fftn(): Argument #2 ($shape) must have a length for each of the 1 axes, but has 2
InvalidArgumentException: Rindow\OpenCL\Fft::fftn(): Argument #3 ($axes) must name no axis twice, but is [0, -2]
InvalidArgumentException: Rindow\OpenCL\Fft::fftn(): Argument #3 ($axes) must not be empty
InvalidArgumentException: Rindow\OpenCL\Fft::shift(): Argument #2 ($axes) must be from -2 to 1, but is 2
InvalidArgumentException: Rindow\OpenCL\Fft::frequencies(): Argument #1 ($length) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\Fft::realFrequencies(): Argument #2 ($spacing) must be finite and not 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Fft::frequencies(): Argument #3 ($dtype) must be one of floats, but is int32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) must have as many axes as the array, 2, and not be empty, but has the shape [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::convolve(): Argument #1 ($kernel) must have as many axes as the array, 1, and not be empty, but has the shape [0]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::convolve(): the array must have 1 to 3 axes and not be empty, but has the shape [1, 1, 2, 2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::correlate(): Argument #1 ($kernel) must be no larger, or else no smaller, than [2, 2] along all axes for the mode 'valid', but has the shape [1, 3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::convolve(): Argument #2 ($mode) must be 'full', 'same' or 'valid'
InvalidArgumentException: Rindow\OpenCL\DeviceArray::interp(): Argument #2 ($xp) must be in ascending order and hold no NaN; argsort() gives the order for it and $fp
InvalidArgumentException: Rindow\OpenCL\DeviceArray::interp(): Argument #2 ($xp) must be in ascending order and hold no NaN; argsort() gives the order for it and $fp
InvalidArgumentException: Rindow\OpenCL\DeviceArray::interp(): Argument #3 ($fp) must have the shape of $xp, [2], but has [1]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::interp(): Argument #2 ($xp) must have one axis and not be empty, but has the shape [0]
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
[0,4]
