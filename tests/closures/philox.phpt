--TEST--
Philox gives the same numbers on the device as in PHP
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{DType, Grid, Philox};

require __DIR__ . '/../support/closures.php';

$seeds = [0, 1, -1, PHP_INT_MAX, PHP_INT_MIN, 2 ** 32];
compareWithPhp('integers', function (array $seeds, array &$out): void {
    [$seed, $counter] = [$seeds[Grid::index()], $seeds[Grid::index(Grid::Y)]];
    $at = (Grid::index(Grid::Y) * 6 + Grid::index()) * 4;
    $out[$at] = Philox::integer($seed, $counter, 1, 6);
    $out[$at + 1] = Philox::integer($seed, $counter, PHP_INT_MIN, PHP_INT_MAX);
    $out[$at + 2] = Philox::integer($seed, $counter, -5, 2 ** 40);
    $out[$at + 3] = Philox::integer($seed, $counter, $seed, $seed);
}, [6, 6], ['seeds' => $seeds, 'out' => zeroed(144)]);

compareWithPhp('floats', function (array &$uniform, array &$normal): void {
    $uniform[Grid::index()] = Philox::uniform(42, Grid::index());
    $normal[Grid::index()] = Philox::normal(counter: Grid::index(), seed: -42);
}, 500, ['uniform' => zeroed(500, DType::float32), 'normal' => zeroed(500, DType::float32)], tolerance: 1e-4);

fails(fn () => Philox::integer(1, 2, 4, 3));
failsAt(fn () => resultsOf(function (int $min, array &$out): void {
    $out[0] = Philox::integer(1, 2, $min, 3);
}, 1, [4]));
?>
--EXPECT--
integers: as in PHP
floats: as in PHP
InvalidArgumentException: Rindow\OpenCL\Philox::integer(): Argument #3 ($min) must be at most $max, 3, but is 4
InvalidArgumentException: Philox::integer(): Argument #3 ($min) must be at most $max
    at $out[0] = Philox::integer(1, 2, $min, 3);
