--TEST--
Items see the range and offset that they were given, whatever the padding
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, EventList, Grid};

require __DIR__ . '/../support/closures.php';

$places = function (array &$out): void {
    $at = (Grid::index(Grid::Z) % Grid::size(Grid::Z)) * Grid::size(Grid::Y) * Grid::size();
    $at += (Grid::index(Grid::Y) % Grid::size(Grid::Y)) * Grid::size() + Grid::index() % Grid::size();
    $out[$at] += 1 + Grid::index() + 1000 * Grid::index(Grid::Y) + 1000000 * Grid::index(dimension: Grid::Z);
};
compareWithPhp('a prime', $places, 1009, ['out' => zeroed(1100)]);
compareWithPhp('an offset', $places, 1009, ['out' => zeroed(1100)], offset: 5);
compareWithPhp('an offset beyond 32 bits', $places, 1009, ['out' => zeroed(1100)], offset: 2 ** 40);
compareWithPhp('two dimensions', $places, [37, 11], ['out' => zeroed(500)], offset: [3, 4]);
compareWithPhp('three dimensions', $places, [5, 3, 7], ['out' => zeroed(120)], offset: [1, 2, 3]);
compareWithPhp('groups of a given size', $places, 10, ['out' => zeroed(16)], 5);

echo "an empty range\n";
$kernel = new ClosureKernel($places);
foreach ([0, [4, 0]] as $global) {
    $kernel->run(queue(), $global, [$out = zeroed(2)], events: $events = new EventList());
    $events->wait();
    show([count($events), $out->toArray(queue())]);
}

echo "an offset that would overflow\n";
show(thrownBy(fn () => runAndFinish($kernel, 2, [$out], offset: PHP_INT_MAX))::class);
?>
--EXPECT--
a prime: as in PHP
an offset: as in PHP
an offset beyond 32 bits: as in PHP
two dimensions: as in PHP
three dimensions: as in PHP
groups of a given size: as in PHP
an empty range
[1,[0,0]]
[1,[0,0]]
an offset that would overflow
"InvalidArgumentException"
