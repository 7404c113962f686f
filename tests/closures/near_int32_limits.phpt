--TEST--
Sums that just fit 32 bits are right in whatever order a driver takes their terms, and so is the least of a negation
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

use Rindow\OpenCL\Grid;

compareWithPhp('above the least', function (int $last, int $bias, array &$out): void {
    for ($k = 1; $k <= $last; $k += 3) {
        $least = Grid::index(Grid::Y) + 2;
        if ($k > $least) {
            $out[Grid::index() + Grid::index(Grid::Y) * Grid::size()] = $k - $least + $bias - 1;
        }
    }
}, [9, 4], ['last' => 8, 'bias' => -2 ** 31, 'out' => zeroed(36)]);
compareWithPhp('a negation', function (int $gain, array &$out): void {
    $i = Grid::index();
    $out[$i] = abs(min($i - 1, -$gain, $i <=> $i) % 4);
}, 67, ['gain' => 1, 'out' => zeroed(67)]);
?>
--EXPECT--
above the least: as in PHP
a negation: as in PHP
