--TEST--
examples/heat.php draws the pixels that PHP computes
--EXTENSIONS--
gd
--FILE--
<?php

require __DIR__ . '/../support/examples.php';

$file = scratchDirectory() . '/plate.png';
$draw = fn (int $size) => showProgram('examples/heat.php', ["--size=$size", '--steps=5', "--output=$file"]);
$draw(12);

$plate = array_fill(0, 12 * 12, 0);
for ($step = 0; $step < 5; $step++) {
    $old = $plate;
    foreach (range(1, 10) as $y) {
        foreach (range(1, 10) as $x) {
            $isHeater = ($x === 6 && $y >= 3 && $y < 9) || ($y === 6 && $x >= 3 && $x < 9);
            $i = 12 * $y + $x;
            $plate[$i] = $isHeater ? 1 : ($old[$i] + $old[$i - 1] + $old[$i + 1] + $old[$i - 12] + $old[$i + 12]) / 5;
        }
    }
}
$picture = imagecreatefrompng($file);
$equal = 0;
foreach ($plate as $i => $level) {
    $colour = imagecolorsforindex($picture, imagecolorat($picture, $i % 12, intdiv($i, 12)));
    $isNear = fn (string $name, int $i) => abs($colour[$name] - 255 * max(0, min(1, 3 * $level - $i))) < 0.6;
    $equal += (int) ($isNear('red', 0) && $isNear('green', 1) && $isNear('blue', 2));
}
echo "$equal equal pixels of ", imagesx($picture), ' x ', imagesy($picture), "\n";
$draw(3);
?>
--EXPECTF--
wrote %splate.png
exit 0
144 equal pixels of 12 x 12
heat.php: --size must be at least 4
exit 1
