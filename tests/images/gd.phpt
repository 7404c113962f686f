--TEST--
Images come from GD and go back to it, with every level of alpha
--EXTENSIONS--
gd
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
$channels = function (Image $image) use ($queue): array {
    $image->read($queue, $host = new HostBuffer(4 * array_product($image->getShape()), DType::uint8));
    return array_chunk($host->toArray(), 4);
};
$colors = fn (GdImage $gd, int $y) => array_map(fn ($x) => imagecolorat($gd, $x, $y), range(0, imagesx($gd) - 1));

$gd = imagecreatetruecolor(128, 2);
imagealphablending($gd, false);
for ($x = 0; $x < 128; $x++) {
    imagesetpixel($gd, $x, 1, imagecolorallocatealpha($gd, $x, 2 * $x, 255 - $x, $x));
}
$image = Image::fromGd($context, $gd);
$pixels = $channels($image);
show([$image->getShape(), $pixels[128], $pixels[255]]);
$back = $image->toGd($queue);
show([imagesx($back), imagesy($back), imageistruecolor($back), $colors($back, 1) === $colors($gd, 1)]);

echo "through a kernel\n";
$inverse = new Image($context, [128, 2], flags: OpenCL::CL_MEM_WRITE_ONLY);
sharedProgram($context, 'images')->kernel('invert')->run($queue, [128, 2], [$image, $inverse]);
printf("%08x\n", imagecolorat($inverse->toGd($queue), 16, 1));

echo "a palette with a transparent colour, which stays a palette\n";
$palette = imagecreate(2, 1);
imagecolortransparent($palette, imagecolorallocate($palette, 1, 2, 3));
imagesetpixel($palette, 1, 0, imagecolorallocate($palette, 40, 50, 60));
show([$channels(Image::fromGd($context, $palette, OpenCL::CL_MEM_READ_ONLY)), imageistruecolor($palette)]);

echo "blue first\n";
$host = HostBuffer::fromArray([0x11, 0x22, 0x33, 255], DType::uint8);
printf("%08x\n", imagecolorat((new Image($context, [1, 1], OpenCL::CL_BGRA, host_buffer: $host))->toGd($queue), 0, 0));
?>
--EXPECT--
[[128,2],[0,0,255,255],[127,254,128,0]]
[128,2,true,true]
through a kernel
10efdf10
a palette with a transparent colour, which stays a palette
[[[1,2,3,0],[40,50,60,255]],false]
blue first
00332211
