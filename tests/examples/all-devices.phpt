--TEST--
examples/all-devices.php gives what a loop gives, on however many devices
--ENV--
POCL_DEVICES=pthread pthread pthread
--FILE--
<?php

use Rindow\OpenCL\Philox;

require __DIR__ . '/../support/examples.php';

$rows = 1000;
$sums = array_fill(0, 64, 0);
$distances = array_fill(0, $rows, 0);
for ($i = 0; $i < $rows * 64; $i++) {
    $sums[$i % 64] += $element = Philox::integer(1, $i, 0, 255);
    $distances[intdiv($i, 64)] += ($element - Philox::integer(2, $i % 64, 0, 255)) ** 2;
}
asort($distances);
printf("the means of the columns are from %.3f to %.3f\n", min($sums) / $rows, max($sums) / $rows);
foreach (array_slice($distances, 0, 3, true) as $row => $distance) {
    echo "row $row is at a squared distance of $distance\n";
}

showProgram('examples/all-devices.php', ["--rows=$rows"]);
showProgram('examples/all-devices.php', ['--rows=1']);
?>
--EXPECTF--
the means of the columns are from 123.561 to 130.816
row 845 is at a squared distance of 355153
row 296 is at a squared distance of 403760
row 700 is at a squared distance of 410759
1000 rows on %d of %d devices
the means of the columns are from 123.561 to 130.816
row 845 is at a squared distance of 355153
row 296 is at a squared distance of 403760
row 700 is at a squared distance of 410759
exit 0
1 rows on 1 of %d devices
the means of the columns are from 11.000 to 247.000
row 0 is at a squared distance of 585485
exit 0
