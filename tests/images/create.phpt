--TEST--
An Image takes its pixels from a host buffer, and answers queries
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$host = HostBuffer::fromArray(range(1, 24), DType::uint8);

foreach ([0, OpenCL::CL_MEM_READ_ONLY | OpenCL::CL_MEM_COPY_HOST_PTR, OpenCL::CL_MEM_USE_HOST_PTR] as $flags) {
    $image = new Image($context, [3, 2], flags: $flags, host_buffer: clone $host);
    $image->migrate($queue);
    $back = new HostBuffer(24, DType::uint8);
    $image->read($queue, $back);
    var_dump($back->dump() === $host->dump());
}
show(array_map([$image, 'getInfo'], [
    OpenCL::CL_IMAGE_WIDTH,
    OpenCL::CL_IMAGE_HEIGHT,
    OpenCL::CL_IMAGE_DEPTH,
    OpenCL::CL_IMAGE_ELEMENT_SIZE,
    OpenCL::CL_IMAGE_BUFFER,
]));
var_dump($image->getInfo(OpenCL::CL_IMAGE_FORMAT) === [OpenCL::CL_RGBA, OpenCL::CL_UNORM_INT8]);
var_dump($image->getInfo(OpenCL::CL_MEM_CONTEXT) === $context);

echo "the formats that every device must have\n";
$formats = $context->getSupportedImageFormats();
var_dump(in_array([OpenCL::CL_RGBA, OpenCL::CL_FLOAT], $formats, true));
$formats = $context->getSupportedImageFormats(OpenCL::CL_MEM_READ_ONLY, OpenCL::CL_MEM_OBJECT_IMAGE3D);
var_dump(in_array([OpenCL::CL_BGRA, OpenCL::CL_UNORM_INT8], $formats, true));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
[3,2,0,4,null]
bool(true)
bool(true)
the formats that every device must have
bool(true)
bool(true)
