--TEST--
Every statement and operator of the language computes what PHP does
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\Grid;

require __DIR__ . '/../support/closures.php';

compareWithPhp('control flow', function (array $in, array &$out): void {
    $i = Grid::index();
    [$at, $v] = [$i * 10, $in[$i]];
    if ($v < 0) {
        $out[$at] = -1;
    } elseif ($v === 0) {
        $out[$at] = 100;
    } else {
        $out[$at] = $v > 5 ? 2 : ($v - 1 ?: 77);
    }
    $sum = 0;
    for ($a = 0, $z = 9; $a < 5; $a++, $z--) {
        $b = 0;
        while (true) {
            if (++$b > $v) {
                continue 2;
            }
            if ($a * $b > 17) {
                break 2;
            }
            $sum += $z * $b;
        }
    }
    $out[$at + 1] = $sum;
    do {
        $sum >>= 1;
        $out[$at + 2]++;
    } while ($sum > 0);
    foreach ($in as $key => $value) {
        switch ($value) {
            case 0:
                continue 2;
            case 1:
                $out[$at + 3] += 1000;
                // no break
            case 2:
            case $v:
                $out[$at + 3] += $key;
                break;
            default:
                $out[$at + 3]--;
        }
    }
    $out[$at + 4] = match ($v) {
        0, 1 => 10,
        2, 3, 4, 5, 6 => 20,
        default => match (true) {
            $v < 0 => 30,
            $v % 2 === 1 => 40,
            default => 50,
        },
    };
    $out[$at + 5] = ($in[$v] ?? -99) + (isset($in[$v + 3], $in[$v - 1]) ? 1000 : 0);
    [$x, $y] = [0, 1];
    foreach ([[1, 2], [3, 4], [5, 6]] as [$p, $q]) {
        [$x, $y] = [$y * $p, $x + $q + $v];
    }
    [, [$out[$at + 6], $out[$at + 7]]] = [0, [$x, $y]];
    if ($v > 3 && $in[$v % 4] < 1 || !$v xor $i > 6) {
        return;
    }
    $out[$at + 8] = 1;
}, 9, ['in' => bufferOf([-5, 0, 1, 2, 3, 6, 7, 8, 30]), 'out' => zeroed(90)]);

compareWithPhp('operators', function (array $values, array &$out): void {
    [$a, $b] = [$values[Grid::index()], $values[Grid::index(Grid::Y)]];
    $at = (Grid::index(Grid::Y) * Grid::size() + Grid::index()) * 24;
    $shift = abs($b) % 70;
    $results = [
        $a + $b, $a - $b, ($a >> 20) * ($b >> 20), $b ? $a % $b : 0, $b ? intdiv($a, $b) : 0, ($a % 9) ** ($shift % 9),
        $a & $b, $a | $b, $a ^ $b, ~$a, -$a, +$a, $a << $shift, $a >> $shift, $a <=> $b, min($a, $b, 3), max($a, $b),
        (int) ($a < $b) + 2 * (int) ($a <= $b) + 4 * (int) ($a == $b) + 8 * (int) ($a !== $b) + 16 * (int) ($a >= $b),
        (int) (bool) $a + intval($a && $b) + (int) ($a xor $b),
    ];
    foreach ($results as $result) {
        $out[$at++] = $result;
    }
    $c = $a % 1000;
    $c += 7;
    $c -= $b % 10;
    $c *= 3;
    $c **= 2;
    $c %= 1001;
    $c <<= 4;
    $c |= 5;
    $c ^= $b;
    $c &= 0xffff;
    $c >>= 1;
    $out[$at] = $c++;
    $out[$at + 1] = ++$c;
    $out[$at + 2] = $c--;
    $out[$at + 3] = --$c;
    $out[$at + 4] ??= 5;
}, [9, 9], ['values' => [0, 1, -1, 7, -13, 64, 2 ** 31, -2 ** 31 - 1, 2 ** 45 + 3], 'out' => zeroed(81 * 24)]);
?>
--EXPECT--
control flow: as in PHP
operators: as in PHP
