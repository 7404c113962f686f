--TEST--
A stream that cannot fit a buffer is refused before it is read
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL};

require __DIR__ . '/../support/common.php';

[$context] = contextAndQueue();
// NVIDIA's driver goes beyond the limit that it reports.
$isNvidia = str_contains(deviceName(), 'NVIDIA');
$limit = deviceInfo($isNvidia ? OpenCL::CL_DEVICE_GLOBAL_MEM_SIZE : OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE);
ftruncate($file = tmpfile(), $limit + 1);
withLimit($limit, fn () => Buffer::fromStream($context, $file, DType::uint8, $limit + 1));
withLimit($limit, fn () => Buffer::fromStream($context, $file, DType::uint8));
show(ftell($file));
?>
--EXPECT--
OpenCLException: clCreateBuffer failed with CL_INVALID_BUFFER_SIZE (-61): the size exceeds CL_DEVICE_MAX_MEM_ALLOC_SIZE
OpenCLException: clCreateBuffer failed with CL_INVALID_BUFFER_SIZE (-61): the size exceeds CL_DEVICE_MAX_MEM_ALLOC_SIZE
0
