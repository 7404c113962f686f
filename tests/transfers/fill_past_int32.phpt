--TEST--
A fill of more than 4 GiB reaches all its bytes, and no others
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/common.php';

$isGpu = deviceInfo(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU;
skipUnless($isGpu && deviceInfo(OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE) > 5 << 30, 'GPU memory for 5 GiB');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/arrays.php';

$size = (1 << 32) + 4096;
$buffer = new Buffer(queue()->getContext(), $size);
$buffer->fill(queue(), HostBuffer::fromArray([1], DType::uint8));
$buffer->fill(queue(), HostBuffer::fromArray([3], DType::uint8), $size - 20, 8);
$bytes = DeviceArray::fromBuffer($buffer);
show([$bytes['6:10'], $bytes['-14:-10'], $bytes->sum() === 3 * $size - 40]);
?>
--EXPECT--
[[1,1,3,3],[3,3,1,1],true]
