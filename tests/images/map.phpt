--TEST--
Image::map() gives a view of channels that knows its pitches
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
$format = [OpenCL::CL_RGBA, OpenCL::CL_FLOAT];
$kinds = [[[4, 3], null], [[4, 3], OpenCL::CL_MEM_OBJECT_IMAGE1D_ARRAY], [[4, 3, 2], null]];

foreach ($kinds as [$shape, $type]) {
    $host = HostBuffer::fromArray(range(0, 4 * array_product($shape) - 1), DType::float32);
    $image = new Image($context, $shape, ...$format, type: $type, host_buffer: $host);
    $view = $image->map($queue, origin: [1, 1]);
    $nextRow = ($type === null ? $view->rowPitch() : $view->slicePitch()) / $view->value_size();
    show([$view[0], $view[$nextRow], $view[count($view) - 1]]);
    if (count($shape) === 3) {
        show($view[$view->slicePitch() / $view->value_size()]);
    }
    $view[$nextRow] = -1;
    $view->unmap();
    $image->read($queue, $host, [1], [1, 2]);
    show($host[0]);
}
?>
--EXPECT--
[20.0,36.0,47.0]
-1.0
[20.0,36.0,47.0]
-1.0
[20.0,36.0,95.0]
68.0
-1.0
