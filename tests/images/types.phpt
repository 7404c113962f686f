--TEST--
Images of all six types are written, read in part, filled, copied and read by a kernel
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
$format = [OpenCL::CL_RGBA, OpenCL::CL_UNSIGNED_INT8];
$pixels = fn (array $reds) => HostBuffer::fromArray(array_map(fn ($red) => [$red, 0, 0, 0], $reds), DType::uint8);
$reds = function (Image $image, ?array $region = null, ?array $origin = null) use ($queue): string {
    $host = new HostBuffer(4 * array_product($region ?? $image->getShape()), DType::uint8);
    $image->read($queue, $host, $region, $origin);
    return implode(',', array_column(array_chunk($host->toArray(), 4), 0));
};
$create = fn (string $type, array $shape) => $type === '1D_BUFFER'
    ? Image::fromBuffer(new Buffer($context, 16), $shape, ...$format)
    : new Image($context, $shape, ...$format, type: str_ends_with($type, 'ARRAY') ? typeCode($type) : null);

function typeCode(string $type): int
{
    return constant(OpenCL::class . "::CL_MEM_OBJECT_IMAGE$type");
}

$shapes = [
    '1D' => [4],
    '1D_BUFFER' => [4],
    '1D_ARRAY' => [4, 3],
    '2D' => [4, 3],
    '2D_ARRAY' => [4, 3, 2],
    '3D' => [4, 3, 2],
];
$images = [];
foreach ($shapes as $type => $shape) {
    $images[] = $image = $create($type, $shape);
    $image->write($queue, $pixels(range(1, array_product($shape))));
    $two = array_slice([2, 1, 1], 0, count($shape));
    $end = array_map(fn ($size, $part) => $size - $part, $shape, $two);

    $copy = $create($type, $shape);
    $copy->fill($queue, [99]);
    $copy->copy($queue, $image, $two, $end, [1]);
    $isRight = $image->getInfo(OpenCL::CL_MEM_TYPE) === typeCode($type) && $image->getShape() === $shape;
    echo $type, $isRight ? ': ' : ' is wrong: ', $reds($image, $two, $end), ' ', $reds($copy, [4]), "\n";
}

$out = zeros($context, 6, DType::uint32);
sharedProgram($context, 'images')->kernel('last_pixels')->run($queue, 1, [...$images, $out]);
show($out->toArray($queue));
?>
--EXPECT--
1D: 3,4 99,3,4,99
1D_BUFFER: 3,4 99,3,4,99
1D_ARRAY: 11,12 99,11,12,99
2D: 11,12 99,11,12,99
2D_ARRAY: 23,24 99,23,24,99
3D: 23,24 99,23,24,99
[4,4,12,12,24,24]
