--TEST--
simulate() takes arguments by position or name, and returns the by-reference arrays
--FILE--
<?php

use Rindow\OpenCL\{Atomic, DType, Grid, LocalMemory};

require __DIR__ . '/../support/simulation.php';

$saxpy = function (array &$y, float $a = M_PI > 3 ? 10 : 0, array $x = [1, 1, 1]): void {
    $i = Grid::index();
    $y[$i] += $a * $x[$i];
};
$y = [4, 5, 6];
show(simulate($saxpy, 3, [$y, 2, [1, 2, 3]]));
show(simulate($saxpy, 3, ['x' => [1, 2, 3], 'y' => $y]));
show(simulate($saxpy, 3, [$y, 'a' => 0.5]));

echo "the caller's arrays stay as they are, even behind references\n";
$matrix = [[1, 2], [3, 4]];
$corner = &$matrix[1][1];
show(simulate(function (array &$m, array $copy, int &$own): void {
    $m[Grid::index(Grid::Y)][Grid::index()] *= ++$own;
    $copy[1][1] = 0;
}, [2, 2], [&$matrix, $matrix, 9]));
show([$y, $matrix, $corner]);

echo "a default array is shared too\n";
show(simulate(fn (string $text, array &$bins = [0, 0]) => Atomic::add($bins[ord($text[Grid::index()]) % 2], 1), 3, [
    'abc',
]));

echo "a method\n";
final class Scaler
{
    private const FACTOR = 3;
    private int $shift = 1;

    public function scale(array &$y, int $factor = self::FACTOR): void
    {
        $y[Grid::index()] = Grid::index() * $factor + $this->shift;
    }
}
show(simulate((new Scaler())->scale(...), 2, [[0, 0]]));

echo "local memory starts as zeros in each group\n";
show(simulate(function (array &$ints, array &$floats, array $flags): void {
    show([$ints, $floats, $flags]);
    $ints[1][0]++;
}, 4, [LocalMemory::of([2, 2], DType::uint8), LocalMemory::of(1, DType::float32), LocalMemory::of(1, DType::bool)], 2));
?>
--EXPECT--
{"y":[6.0,9.0,12.0]}
{"y":[14.0,25.0,36.0]}
{"y":[4.5,5.5,6.5]}
the caller's arrays stay as they are, even behind references
{"m":[[10,20],[30,40]]}
[[4,5,6],[[1,2],[3,4]],4]
a default array is shared too
{"bins":[1,2]}
a method
{"y":[1,4]}
local memory starts as zeros in each group
[[[0,0],[0,0]],[0.0],[false]]
[[[0,0],[1,0]],[0.0],[false]]
[[[0,0],[0,0]],[0.0],[false]]
[[[0,0],[1,0]],[0.0],[false]]
[]
