--TEST--
buffer() and fromBuffer() share memory, and steps that read it are queued at once
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, DeviceArray, DType, HostBuffer, OpenCL};

require __DIR__ . '/../support/arrays.php';

$overwrite = fn (Buffer $buffer, int $with) => $buffer->fill(queue(), HostBuffer::fromArray([$with], DType::int64));

echo "buffer()\n";
$a = arrayOf([1, 2, 3, 4]) + 1;
$buffer = $a->buffer();
show([$buffer->dtype() === DType::int64, $buffer->bytes(), $buffer->toArray(queue())]);
$earlier = $a + 1;
$overwrite($buffer, 7);
$a[0] = 0;
show([$earlier, $a, $buffer->toArray(queue())]);

echo "either outlives the other, and the pool takes neither\n";
unset($a);
$churn = array_map(fn ($number) => DeviceArray::full(4, $number)->evaluate(), range(1, 4));
show($buffer->toArray(queue()));
$a = DeviceArray::fromBuffer($buffer, [2, -1]);
unset($buffer);
$churn = array_map(fn ($number) => DeviceArray::full(4, $number)->evaluate(), range(1, 4));
showArray($a);

echo "fromBuffer()\n";
$buffer = bufferOf([1, 2, 3, 4]);
[$a, $twin] = [DeviceArray::fromBuffer($buffer), DeviceArray::fromBuffer($buffer)];
$earlier = ($a + 1) * 2;
$twin[0] = 5;
$later = $a + 1;
$a['1:'] = $twin[':-1'];
show([$earlier, $later, $buffer->toArray(queue())]);

echo "two arrays over one Buffer that has since been dropped\n";
unset($buffer);
$earlier = $a + 1;
$twin[':'] = 0;
show([$earlier, $a]);

echo "a view that starts where a sub-buffer may\n";
$step = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8 / 8;
$rows = DeviceArray::zeros([3, $step], DType::int64);
$part = $rows[1]->buffer();
$earlier = $rows[1] + 1;
$overwrite($part, 7);
show([$part->bytes() === 8 * $step, $rows[0][-1], $rows[1][0], $rows[1][-1], $rows[2][0], $earlier[0]]);
show([$rows[':0']->buffer()->bytes(), DeviceArray::fromBuffer($part)[0]]);

echo "refusals\n";
fails(fn () => $a['::2']->buffer());
fails(fn () => $rows->transpose()->buffer());
withLimit(8 * $step, fn () => $a['1:']->buffer());
$context = queue()->getContext();
$flagged = fn (int $flags) => DeviceArray::fromBuffer(new Buffer($context, 8, $flags, dtype: DType::int64));
fails(fn () => DeviceArray::fromBuffer(new Buffer($context, 8)));
fails(fn () => DeviceArray::fromBuffer(new Buffer($context, 8, dtype: DType::complex32)));
fails(fn () => DeviceArray::fromBuffer(bufferOf([1, 2, 3]), [2, 2]));
fails(fn () => DeviceArray::fromBuffer(zeros(Context::create(), 1)));
fails(fn () => $flagged(OpenCL::CL_MEM_WRITE_ONLY));
fails(fn () => $flagged(OpenCL::CL_MEM_HOST_NO_ACCESS));
$readOnly = $flagged(OpenCL::CL_MEM_READ_ONLY);
fails(fn () => $readOnly[0] = 1);
?>
--EXPECT--
buffer()
[true,32,[2,3,4,5]]
[[3,4,5,6],[0,7,7,7],[0,7,7,7]]
either outlives the other, and the pool takes neither
[0,7,7,7]
int64 [2,2] [[0,7],[7,7]]
fromBuffer()
[[4,6,8,10],[6,3,4,5],[5,5,2,3]]
two arrays over one Buffer that has since been dropped
[[6,6,3,4],[0,0,0,0]]
a view that starts where a sub-buffer may
[true,0,7,7,0,1]
[0,7]
refusals
InvalidArgumentException: Rindow\OpenCL\DeviceArray::buffer(): the array must be contiguous, since a Buffer cannot express this view; use copy()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::buffer(): the array must be contiguous, since a Buffer cannot express this view; use copy()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::buffer(): the array must start at a multiple of <limit> bytes on "<device>", since a Buffer cannot express this view; use copy()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #1 ($buffer) must have a dtype; give $dtype to its constructor
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #1 ($buffer) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #2 ($shape) must hold exactly the 3 elements that there are, but is [2, 2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #1 ($buffer) must belong to the context of the array's queue
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #1 ($buffer) must not be CL_MEM_WRITE_ONLY, or have a CL_MEM_HOST_* flag
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #1 ($buffer) must not be CL_MEM_WRITE_ONLY, or have a CL_MEM_HOST_* flag
InvalidArgumentException: the array must not lie in a CL_MEM_READ_ONLY Buffer, if it is to be written
