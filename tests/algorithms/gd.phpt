--TEST--
fromGd() and toGd() keep colours and alpha
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

skipWithoutExtensions('gd');
?>
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

/** Red, green, blue and GD's alpha, which goes from 0 (opaque) to 127. */
function showPixels(GdImage $image): void
{
    $pixel = fn (int $x, int $y) => array_values(imagecolorsforindex($image, imagecolorat($image, $x, $y)));
    $row = fn (int $y) => array_map(fn (int $x) => $pixel($x, $y), range(0, imagesx($image) - 1));
    show(array_map($row, range(0, imagesy($image) - 1)));
}

$image = imagecreatetruecolor(3, 2);
imagealphablending($image, false);
imagesetpixel($image, 1, 0, imagecolorallocate($image, 255, 128, 1));
imagesetpixel($image, 2, 1, imagecolorallocatealpha($image, 10, 20, 30, 127));
$pixels = DeviceArray::fromGd($image);
showArray($pixels);
showPixels($pixels->toGd());

echo "a palette, with a clear colour\n";
$palette = imagecreate(2, 1);
imagecolortransparent($palette, imagecolorallocate($palette, 1, 2, 3));
imagesetpixel($palette, 1, 0, imagecolorallocate($palette, 4, 5, 6));
showArray(DeviceArray::fromGd($palette));
show(imageistruecolor($palette));

echo "every alpha comes back\n";
$alphas = imagecreatetruecolor(128, 1);
imagealphablending($alphas, false);
array_map(fn (int $alpha) => imagesetpixel($alphas, $alpha, 0, $alpha << 24), range(0, 127));
$back = DeviceArray::fromGd($alphas)->toGd();
show(array_map(fn (int $x) => imagecolorat($back, $x, 0) >> 24, range(0, 127)) === range(0, 127));

echo "grey, rounded and clipped; bools; a view of three channels\n";
showPixels(floatsOf([[-3, 99.5, 300, NAN]])->toGd());
showPixels(arrayOf([[true], [false]])->toGd());
showPixels($pixels[':1, 1:, 2::-1']->toGd());

fails(fn () => arrayOf([1, 2])->toGd());
fails(fn () => $pixels['..., :2']->toGd());
fails(fn () => $pixels[':0']->toGd());
fails(fn () => DeviceArray::uniform([1, 2 ** 31])->toGd());
failsAt(fn () => arrayOf([[6, 7]])->intdiv(arrayOf([[2, 0]]))->toGd());
?>
--EXPECT--
uint8 [2,3,4] [[[0,0,0,255],[255,128,1,255],[0,0,0,255]],[[0,0,0,255],[0,0,0,255],[10,20,30,0]]]
[[[0,0,0,0],[255,128,1,0],[0,0,0,0]],[[0,0,0,0],[0,0,0,0],[10,20,30,127]]]
a palette, with a clear colour
uint8 [1,2,4] [[[1,2,3,0],[4,5,6,255]]]
false
every alpha comes back
true
grey, rounded and clipped; bools; a view of three channels
[[[0,0,0,0],[100,100,100,0],[255,255,255,0],[0,0,0,0]]]
[[[255,255,255,0]],[[0,0,0,0]]]
[[[1,128,255,0],[0,0,0,0]]]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::toGd(): the array must have 1 to 2^31 - 1 pixels, in the shape [height, width], [height, width, 3] or [height, width, 4], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::toGd(): the array must have 1 to 2^31 - 1 pixels, in the shape [height, width], [height, width, 3] or [height, width, 4], but has [2, 3, 2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::toGd(): the array must have 1 to 2^31 - 1 pixels, in the shape [height, width], [height, width, 3] or [height, width, 4], but has [0, 3, 4]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::toGd(): the array must have 1 to 2^31 - 1 pixels, in the shape [height, width], [height, width, 3] or [height, width, 4], but has [1, 2147483648]
DivisionByZeroError: Division by zero
    at failsAt(fn () => arrayOf([[6, 7]])->intdiv(arrayOf([[2, 0]]))->toGd());
