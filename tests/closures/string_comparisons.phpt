--TEST--
A string argument can be compared with one byte of another, and with a literal
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, Grid, Group};

require __DIR__ . '/../support/closures.php';

$count = new ClosureKernel(function (string $text, string $wanted, array &$out): void {
    for ($i = 0; $i < strlen($text); $i++) {
        $out[0] += $text[$i] === $wanted ? 1 : 0;
        $out[1] += $wanted !== $text[$i] ? 1 : 0;
    }
});
foreach (['a', 'n', "\xFF", 'z', '', 'an'] as $wanted) {
    show(resultsOf($count, 2, ["banana\xFF", $wanted]));
}

$choose = new ClosureKernel(function (string $mode, array &$out): void {
    $out[0] = match ($mode) {
        'sum' => 1,
        'sub' => 2,
        's' => 3,
        '' => 4,
        'größe' => 5,
        default => 6,
    };
    $out[1] = (int) ($mode === 'sum');
    $out[2] = (int) ('' !== $mode);
});
foreach (['sum', 'sub', 's', '', 'größe', 'su', 'sums'] as $mode) {
    show(resultsOf($choose, 3, [$mode]));
}

// All items agree on it, so it may decide on a barrier.
$reduce = function (string $mode, array &$out): void {
    $out[Grid::index()] = $mode === 'sum' ? Group::sum(Grid::index()) : Group::max(Grid::index());
};
foreach (['sum', 'max'] as $mode) {
    compareWithPhp($mode, $reduce, 8, ['mode' => $mode, 'out' => zeroed(8)], 4);
}
?>
--EXPECT--
[3,4]
[2,5]
[1,6]
[0,7]
[0,7]
[0,7]
[1,1,1]
[2,0,1]
[3,0,1]
[4,0,0]
[5,0,1]
[6,0,1]
[6,0,1]
sum: as in PHP
max: as in PHP
