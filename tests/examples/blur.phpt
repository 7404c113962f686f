--TEST--
examples/blur.php gives the pixels of GD's own Gaussian blur
--EXTENSIONS--
gd
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

require __DIR__ . '/../support/features.php';

$folder = scratchDirectory();
$blur = function (string ...$paths) {
    echo implode(runProcess(phpCommand(__DIR__ . '/../../examples/blur.php', ...$paths))), "\n";
};

mt_srand(1);
$noise = imagecreatetruecolor(23, 11);
for ($i = 0; $i < 23 * 11; $i++) {
    imagesetpixel($noise, $i % 23, intdiv($i, 23), mt_rand(0, 0xFFFFFF));
}
imagepng($noise, "$folder/my noise.png");
$blur("$folder/my noise.png", "$folder/blurred.png");

$blurred = imagecreatefrompng("$folder/blurred.png");
imagefilter($noise, IMG_FILTER_GAUSSIAN_BLUR);
$color = fn (GdImage $picture, int $i) => imagecolorat($picture, $i % 23, intdiv($i, 23));
$equal = fn (int $i) => $color($blurred, $i) === $color($noise, $i);
echo count(array_filter(range(0, 23 * 11 - 1), $equal)), " equal pixels\n";

$blur();
$blur(__FILE__, "$folder/out.png");
$blur("$folder/my noise.png", "$folder/out.txt");
?>
--EXPECTF--
%w%f ms  starting %s and building, once
%w%f ms  OpenCL, from GD image to GD image (23 x 11)
%w%f ms  GD's imagefilter()
exit 0
253 equal pixels
usage: tools/run examples/blur.php INPUT OUTPUT.png|OUTPUT.jpg
exit 2
blur.php: cannot read a picture from %s
exit 1
%A
blur.php: the output must end in .png, .jpg or .jpeg: %sout.txt
exit 1
