--TEST--
A Sampler sets coordinates, addressing and filtering for a kernel
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, Image, OpenCL, Sampler};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$pixels = HostBuffer::fromArray([[10, 0, 0, 0], [20, 0, 0, 0], [30, 0, 0, 0], [40, 0, 0, 0]], DType::float32);
$image = new Image($context, [4, 1], OpenCL::CL_RGBA, OpenCL::CL_FLOAT, host_buffer: $pixels);
$kernel = sharedProgram($context, 'images')->kernel('sample_at');
$out = zeros($context, 4, DType::float32);

$cases = [
    'nearest' => [new Sampler($context), 1.5],
    'edge' => [new Sampler($context), 9.0],
    'border' => [new Sampler($context, false, OpenCL::CL_ADDRESS_CLAMP), 9.0],
    'linear' => [new Sampler($context, filter_mode: OpenCL::CL_FILTER_LINEAR), 2.0],
    'repeat' => [new Sampler($context, true, OpenCL::CL_ADDRESS_REPEAT), 1.125],
    'mirror' => [new Sampler($context, true, OpenCL::CL_ADDRESS_MIRRORED_REPEAT), 1.125],
];
foreach ($cases as $name => [$sampler, $x]) {
    $kernel->run($queue, 1, ['image' => $image, 'sampler' => $sampler, 'at' => [$x, 0.5], 'out' => $out]);
    echo $name, ' ', round($out->toArray($queue)[0], 2), "\n";
}
show([
    $sampler->getInfo(OpenCL::CL_SAMPLER_NORMALIZED_COORDS),
    $sampler->getInfo(OpenCL::CL_SAMPLER_ADDRESSING_MODE) === OpenCL::CL_ADDRESS_MIRRORED_REPEAT,
    $sampler->getInfo(OpenCL::CL_SAMPLER_FILTER_MODE) === OpenCL::CL_FILTER_NEAREST,
    $sampler->getInfo(OpenCL::CL_SAMPLER_CONTEXT) === $context,
]);
?>
--EXPECT--
nearest 20
edge 40
border 0
linear 25
repeat 10
mirror 40
[1,true,true,true]
