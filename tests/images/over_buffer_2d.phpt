--TEST--
A 2D image shares the memory of its buffer
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images', '2D images over buffers');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$width = max(2, deviceInfo(OpenCL::CL_DEVICE_IMAGE_PITCH_ALIGNMENT));
$buffer = zeros($context, $width * 2, DType::uint32);
$image = Image::fromBuffer($buffer, [$width, 2]);

$image->write($queue, HostBuffer::fromArray([77], DType::uint32), [1, 1], [1, 1]);
show($buffer->toArray($queue, $width, 2));

$refusal = thrownBy(fn () => Image::fromBuffer($buffer, [$width - 1, 2]));
var_dump(deviceInfo(OpenCL::CL_DEVICE_IMAGE_PITCH_ALIGNMENT) === 1
    || str_contains($refusal->getMessage(), "a multiple of $width pixels"));
?>
--EXPECT--
[0,77]
bool(true)
