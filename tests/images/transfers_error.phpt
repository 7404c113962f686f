--TEST--
Image transfers stay inside the image, the host buffer and the buffer
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$image = new Image($context, [4, 3], OpenCL::CL_RGBA, OpenCL::CL_UNSIGNED_INT8);
$host = new HostBuffer(48, DType::uint8);

fails(fn () => $image->read($queue, new HostBuffer(47, DType::uint8)));
fails(fn () => $image->read($queue, $host, host_offset: 1));
fails(fn () => $image->read($queue, $host, [5, 1]));
fails(fn () => $image->read($queue, $host, [4, 2], [0, 2]));
fails(fn () => $image->read($queue, $host, [1, 1, 2]));
fails(fn () => $image->read($queue, $host, [0, 1]));
fails(fn () => $image->read($queue, $host, null, [4]));
fails(fn () => $image->write($queue, $host, [2, 1], [PHP_INT_MAX, 0]));
fails(fn () => $image->write($queue, $host, row_pitch: 8));
fails(fn () => $image->write($queue, $host, row_pitch: 32));
fails(fn () => $image->write($queue, $host, row_pitch: 1 << 62));
fails(fn () => $image->write($queue, $host, slice_pitch: 48));
fails(fn () => $image->write(new CommandQueue(Context::create()), $host));
fails(fn () => $image->fill($queue, []));
fails(fn () => $image->fill($queue, [1, 2, 3, 4, 5]));
fails(fn () => $image->fill($queue, [1, 0.5]));
fails(fn () => $image->fill($queue, [-1]));
fails(fn () => $image->copy($queue, new Image($context, [4, 3])));
fails(fn () => $image->copy($queue, new Image($context, [5, 3], OpenCL::CL_RGBA, OpenCL::CL_UNSIGNED_INT8)));
fails(fn () => $image->copy($queue, $image, [2, 2], [0, 0], [1, 1]));
fails(fn () => $image->copyFromBuffer($queue, new Buffer($context, 47)));
fails(fn () => $image->copyToBuffer($queue, new Buffer($context, 48), buffer_offset: 4));
fails(fn () => $image->copyToBuffer($queue, new Buffer(Context::create(), 48)));
fails(fn () => $image->map($queue, null, [4, 4]));
fails(fn () => $image->migrate($queue, 4));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #2 ($host_buffer) must hold the 48 bytes that the call needs, but holds 47
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #2 ($host_buffer) must hold the 49 bytes that the call needs, but holds 48
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #3 ($region) must stay within the 4 pixels after $origin in dimension 0, but is 5
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #3 ($region) must stay within the 1 pixels after $origin in dimension 1, but is 2
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #3 ($region) must stay within the 1 pixels after $origin in dimension 2, but is 2
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #3 ($region) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Image::read(): Argument #4 ($origin) must be less than the image's 4 in dimension 0, but is 4
InvalidArgumentException: Rindow\OpenCL\Image::write(): Argument #4 ($origin) must be less than the image's 4 in dimension 0, but is 9223372036854775807
InvalidArgumentException: Rindow\OpenCL\Image::write(): Argument #6 ($row_pitch) must be 0 or at least the 16 bytes of a row
InvalidArgumentException: Rindow\OpenCL\Image::write(): Argument #2 ($host_buffer) must hold the 80 bytes that the call needs, but holds 48
InvalidArgumentException: Rindow\OpenCL\Image::write(): Argument #2 ($host_buffer) must hold the 9223372036854775824 bytes that the call needs, but holds 48
InvalidArgumentException: Rindow\OpenCL\Image::write(): Argument #7 ($slice_pitch) must be 0 for an image without slices or layers
InvalidArgumentException: Rindow\OpenCL\Image::write(): Argument #1 ($queue) must belong to the same context as the other objects of the call
InvalidArgumentException: Rindow\OpenCL\Image::fill(): Argument #2 ($color) must have one to four entries, but has 0
InvalidArgumentException: Rindow\OpenCL\Image::fill(): Argument #2 ($color) must have one to four entries, but has 5
InvalidArgumentException: Rindow\OpenCL\Image::fill(): Argument #2 ($color) at [1] must fit uint32, but is 0.5
InvalidArgumentException: Rindow\OpenCL\Image::fill(): Argument #2 ($color) at [0] must fit uint32, but is -1
InvalidArgumentException: Rindow\OpenCL\Image::copy(): Argument #2 ($src_image) must have the same channel order and type as this image
InvalidArgumentException: Rindow\OpenCL\Image::copy(): Argument #3 ($region) must stay within the 4 pixels after $dst_origin in dimension 0, but is 5
OpenCLException: clEnqueueCopyImage failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
InvalidArgumentException: Rindow\OpenCL\Image::copyFromBuffer(): Argument #3 ($region) must stay within the 47 bytes of the buffer, but needs 48
InvalidArgumentException: Rindow\OpenCL\Image::copyToBuffer(): Argument #3 ($region) must stay within the 48 bytes of the buffer, but needs 52
InvalidArgumentException: Rindow\OpenCL\Image::copyToBuffer(): Argument #2 ($buffer) must belong to the same context as the other objects of the call
InvalidArgumentException: Rindow\OpenCL\Image::map(): Argument #3 ($region) must stay within the 3 pixels after $origin in dimension 1, but is 4
InvalidArgumentException: Rindow\OpenCL\Image::migrate(): Argument #2 ($flags) must be a mask of CL_MIGRATE_MEM_OBJECT_* constants, but is 4
