--TEST--
Sorts and topK() of many or long rows are stable, and right at the edges of their tiles and blocks
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/orders.php';

$shapes = [[66_001, 3], [33_001, 8], [9001, 17], [4099, 64], [2051, 65], [259, 513], [33, 4097]];
$shapes = [...$shapes, [5, 33_000], [1, 270_001]];
foreach (tablesToSort() as $name => $table) {
    foreach ($shapes as $at => $shape) {
        [$x, $label, $down] = [drawn($shape, $table), "$name in " . json_encode($shape), $at % 2 === 1];
        compareSorts($label, $x, $down);
        compareTops($label, $x, $down, 1 + $at % 3, intdiv($shape[1], $at % 3 === 0 ? 67 : 5) + 1);
    }
}
echo "compared\n";
?>
--EXPECT--
compared
