--TEST--
examples/mandelbrot.php draws the pixels that PHP computes
--EXTENSIONS--
gd
--FILE--
<?php

require __DIR__ . '/../support/examples.php';

$file = scratchDirectory() . '/set.png';
$draw = fn (string $path) => showProgram('examples/mandelbrot.php', ['--width=12', "--output=$path"]);
$draw($file);

$picture = imagecreatefrompng($file);
$equal = 0;
for ($row = 0; $row < imagesy($picture); $row++) {
    for ($column = 0; $column < imagesx($picture); $column++) {
        [$x, $y, $a, $b] = [-2.2 + $column * 3 / 11, 1.125 - $row * 2.25 / 8, 0, 0];
        for ($rounds = 0; $rounds <= 100 && $a * $a + $b * $b <= 4; $rounds++) {
            [$a, $b] = [$a * $a - $b * $b + $x, 2 * $a * $b + $y];
        }
        $level = $rounds > 100 ? 0 : sqrt($rounds / 100);
        $colour = imagecolorsforindex($picture, imagecolorat($picture, $column, $row));
        $isNear = fn (string $name, int $i) => abs($colour[$name] - 255 * max(0, min(1, 3 * $level - $i))) < 0.6;
        $equal += (int) ($isNear('red', 0) && $isNear('green', 1) && $isNear('blue', 2));
    }
}
echo "$equal equal pixels of ", imagesx($picture), ' x ', imagesy($picture), "\n";
$draw("$file/below.png");
?>
--EXPECTF--
wrote %sset.png
exit 0
108 equal pixels of 12 x 9
mandelbrot.php: cannot write %sbelow.png
exit 1
