--TEST--
A buffer refuses a transfer that overlaps its own host memory or view, unless it is the same bytes or apart
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$host = HostBuffer::fromString('abcdefghijklmnop', DType::uint8);
$shared = new Buffer($context, 12, OpenCL::CL_MEM_USE_HOST_PTR, $host, 4);
$mapped = Buffer::fromString($context, 'abcdefgh', DType::uint8);
$view = $mapped->map($queue, size: 4, offset: 4);

fails(fn () => $shared->read($queue, $host, 4, host_offset: 6));
fails(fn () => $shared->read($queue, $host, 4, host_offset: 1));
fails(fn () => $shared->writeRect($queue, $host, [2, 2], 4, buffer_row_pitch: 3));
fails(fn () => $mapped->write($queue, $view, 4, 2));
$view->unmap();
if (hasFeature('images')) {
    $pixels = new HostBuffer(32, DType::uint8);
    $image = new Image($context, [4, 2], flags: OpenCL::CL_MEM_USE_HOST_PTR, host_buffer: $pixels);
    $refusal = thrownBy(fn () => $image->read($queue, $pixels, [2, 1], [1, 1], 16));
    echo $refusal?->getCode() === OpenCL::CL_MEM_COPY_OVERLAP ? '' : "an image was read into itself\n";
    $image->read($queue, $pixels, [2, 1], [1, 1], 12);
}

$shared->read($queue, $host, host_offset: 4);
$shared->read($queue, $host, 4, 8);
echo $host->dump(), ' ', $mapped->readString($queue), "\n";
?>
--EXPECT--
OpenCLException: clEnqueueReadBuffer failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
OpenCLException: clEnqueueReadBuffer failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
OpenCLException: clEnqueueWriteBufferRect failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
OpenCLException: clEnqueueWriteBuffer failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
mnopefghijklmnop abcdefgh
