--TEST--
Kernels read and write a 1D image over a buffer
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, Image, OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$buffers = [Buffer::fromArray($context, range(1, 8), DType::float32), zeros($context, 8, DType::float32)];
$images = array_map(fn ($buffer) => Image::fromBuffer($buffer, [2], OpenCL::CL_RGBA, OpenCL::CL_FLOAT), $buffers);
Program::fromSource($context, 'kernel void swap(read_only image1d_buffer_t from, write_only image1d_buffer_t to) {
    int x = get_global_id(0);
    write_imagef(to, 1 - x, read_imagef(from, x));
}')->kernel('swap')->run($queue, 2, $images);
show($buffers[1]->toArray($queue));

$clear = Program::fromSource($context, 'kernel void clear(write_only image1d_buffer_t row) {
    write_imagef(row, 0, (float4)(0));
}')->kernel('clear');
if (hasFeature('launches with a lone image over a buffer')) {
    $clear->run($queue, 1, [$images[0]]);
    echo array_sum($buffers[0]->toArray($queue)) === 26.0 ? '' : "a lone image was not written\n";
}
?>
--EXPECT--
[5.0,6.0,7.0,8.0,1.0,2.0,3.0,4.0]
