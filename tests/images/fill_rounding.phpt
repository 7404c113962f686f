--TEST--
Image::fill() stores the nearest value that a format has, and clamps what lies beyond
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$floats = [[0.25, 0.999, 0.75, 1.0], [-0.26, -0.999, 0.0021, -1.0], [2.0, -2.0, 1e-5, 0.5], [INF, -INF, 0.0, 65519.0]];
$ints = [[1, 2, 3, 4], [300, 70000, 200, 100]];
$normalised = fn (int $steps, int $lowest) => fn (float $x) => (int) round(max($lowest, min(1, $x)) * $steps);
$types = [
    OpenCL::CL_UNORM_INT8 => [DType::uint8, $floats, $normalised(255, 0)],
    OpenCL::CL_UNORM_INT16 => [DType::uint16, $floats, $normalised(65535, 0)],
    OpenCL::CL_SNORM_INT8 => [DType::int8, $floats, $normalised(127, -1)],
    OpenCL::CL_SNORM_INT16 => [DType::int16, $floats, $normalised(32767, -1)],
    OpenCL::CL_HALF_FLOAT => [DType::float16, $floats, fn ($x) => HostBuffer::fromArray([$x], DType::float16)[0]],
    OpenCL::CL_UNSIGNED_INT8 => [DType::uint8, $ints, fn ($x) => min($x, 255)],
    OpenCL::CL_SIGNED_INT16 => [DType::int16, [...$ints, [-5, -70000, 0, 0]], fn ($x) => max(-32768, min($x, 32767))],
];
$orders = [OpenCL::CL_RGBA => [0, 1, 2, 3], OpenCL::CL_BGRA => [2, 1, 0, 3], OpenCL::CL_R => [0]];
$check = function (Image $image, int $order, int $type) use ($queue, $types, $orders): void {
    [$dtype, $colors, $nearest] = $types[$type];
    foreach ($colors as $color) {
        $image->fill($queue, $color);
        $image->read($queue, $pixel = new HostBuffer(count($orders[$order]), $dtype), [1], [1]);
        if ($pixel->toArray() !== array_map(fn ($channel) => $nearest($color[$channel]), $orders[$order])) {
            printf("%x, %x: %s gave %s\n", $order, $type, implode(' ', $color), implode(' ', $pixel->toArray()));
        }
    }
};
$checked = 0;
foreach (array_map('array_values', $context->getSupportedImageFormats()) as [$order, $type]) {
    if (isset($orders[$order], $types[$type])) {
        $check(new Image($context, [2, 2], $order, $type), $order, $type);
        $checked++;
    }
}
$check(Image::fromBuffer(new Buffer($context, 16), [4]), OpenCL::CL_RGBA, OpenCL::CL_UNORM_INT8);
show($checked >= 6);
?>
--EXPECT--
true
