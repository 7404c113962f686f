--TEST--
Private arrays are values, as in PHP
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\Grid;

require __DIR__ . '/../support/closures.php';

const START = [1, 2, 3];

function sorted(array $values): array
{
    for ($i = 1; $i < count($values); $i++) {
        for ($j = $i; $j > 0 && $values[$j - 1] > $values[$j]; $j--) {
            [$values[$j - 1], $values[$j]] = [$values[$j], $values[$j - 1]];
        }
    }
    return $values;
}

function bump(array &$row, int $index): void
{
    $row[$index] += 100;
}

$arrays = function (int $bins, string $text, array &$out): void {
    $i = Grid::index();
    $at = $i * 8;
    $counts = array_fill(0, $bins * 2, 0);
    for ($k = $i; $k < strlen($text); $k++) {
        $counts[ord($text[$k]) % count($counts)]++;
    }
    $ordered = sorted($counts);
    $out[$at] = $counts[0] * 100 + $ordered[0] * 10 + $ordered[count($ordered) - 1];

    $copy = $counts;
    $copy[$i] = -1;
    $out[$at + 1] = $counts[$i] - $copy[$i];

    $grid = array_fill(0, 3, array_fill(0, 2, $i));
    $row = $grid[$i % 3];
    $grid[$i % 3][1] = 50;
    bump($grid[($i + 1) % 3], $i % 2);
    $grid[2] = [$row[1], $grid[2][0]];
    foreach ($grid as $r => $cells) {
        foreach ($cells as $c => $cell) {
            $out[$at + 2] += $cell * ($r * 2 + $c + 1);
        }
    }

    $steps = START;
    foreach ($steps as $k => $step) {
        $steps[($k + 1) % 3] += $step;
    }
    $out[$at + 3] = $steps[$i % 3];

    $seen = array_fill(0, 4, false);
    $seen[$i] = true;
    $out[$at + 4] = ($seen[1] ? 1 : 0) + ($seen[$i + 2] ?? true ? 10 : 20);
    $chosen = $i % 2 ? [1, 2] : [3, 4];
    $out[$at + 5] = $chosen[$i >> 1] + max($steps) + [[5, 6], [7, 8]][$i & 1][$i >> 1];
    $out[$at + 6] = ord($text[-1 - $i]) + ord('wxyz'[$i]);
    $out[$at + 7] = START[$i % 3];
};
foreach ([2, 5] as $bins) {
    compareWithPhp("$bins bins", $arrays, 4, ['bins' => $bins, 'text' => "Grüße,\0 world", 'out' => zeroed(32)]);
}

compareWithPhp('the largest, in many items', function (array &$out): void {
    $large = array_fill(0, 4096, 1);
    $large[Grid::index() * 7] = Grid::index();
    $out[Grid::index()] = $large[Grid::index() * 7] + $large[4095 - Grid::index()];
}, 300, ['out' => zeroed(300)]);
?>
--EXPECT--
2 bins: as in PHP
5 bins: as in PHP
the largest, in many items: as in PHP
