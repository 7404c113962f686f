--TEST--
Arguments go by position or by name, defaults apply, and every kind of value arrives
--FILE--
<?php

use Rindow\OpenCL\ClosureKernel;

require __DIR__ . '/../support/closures.php';

const STEP = 100;

$line = new ClosureKernel(function (array &$out, int $a, int $b = 20, int $c = STEP * 3, bool $negate = false): void {
    $out[0] = ($a + $b + $c) * ($negate ? -1 : 1);
});
$out = zeroed(1);
$ways = [
    [$out, 1, 2, 3], [$out, 1], ['c' => 5, 'a' => 1, 'out' => $out], [$out, 'negate' => true, 'a' => 2],
    [3 => 0, 1 => 7, 0 => $out],
];
foreach ($ways as $args) {
    $line->run(queue(), 1, $args);
    show($out->toArray(queue()));
}

$kinds = function (int $n, float $f, bool $b, array $list, array $rows, array $flags, string $s, $g, array &$out) {
    [$out[0], $out[1], $out[2]] = [$n, (int) ($f * 4), (int) $b];
    $out[3] = $list[count($list) - 1];
    $out[4] = (int) ($rows[1][2] * 2) + 100 * count($rows) + 1000 * count($rows[0]);
    $out[5] = $flags[1] ? 1 : 0;
    $out[6] = ord($s[1]) + 1000 * strlen($s);
    $out[7] = $g($n >> 60);
};
$rest = [[1, 2, PHP_INT_MAX], [[1.0, 2, 3], [4, 5, 6.5]], [false, true], "a\xff\0", fn (int $v) => $v * $v];
show(resultsOf($kinds, 8, [PHP_INT_MIN, 2.25, true, ...$rest]));
echo "an int for a float, as in PHP\n";
show(resultsOf($kinds, 8, [0, 3, false, ...$rest]));

echo "empty lists and strings\n";
show(resultsOf(function (array $list, array $rows, string $text, array &$out): void {
    $out[0] = count($list) + strlen($text) + ($list[0] ?? 5);
    foreach ($list as $value) {
        $out[0] += $value;
    }
    foreach ($rows as $row) {
        $out[0] += $row[0];
    }
}, 1, [[], [], '']));

echo "no parameters\n";
fails(fn () => runAndFinish(new ClosureKernel(fn () => throw new LengthException('it ran')), 1));
?>
--EXPECT--
[6]
[321]
[26]
[-322]
[27]
[-9223372036854775808,9,1,9223372036854775807,3213,1,3255,64]
an int for a float, as in PHP
[0,12,0,9223372036854775807,3213,1,3255,0]
empty lists and strings
[5]
no parameters
LengthException: it ran
