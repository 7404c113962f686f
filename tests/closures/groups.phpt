--TEST--
Groups, barriers and local memory work as they do in simulate()
--FILE--
<?php

use Rindow\OpenCL\{Atomic, ClosureKernel, DType, Grid, Group, LocalMemory, OpenCL};

require __DIR__ . '/../support/closures.php';

$in = array_map(fn ($i) => $i * 37 % 23 - 11, range(0, 47));

$collectives = function (array $in, array &$out): void {
    $item = (Grid::index(Grid::Y) % Grid::size(Grid::Y)) * Grid::size() + Grid::index() % Grid::size();
    [$at, $value] = [$item * 8, $in[$item]];
    $out[$at] = Group::sum($value << 33);
    $out[$at + 1] = Group::min($value) * 100 + Group::max($value);
    $out[$at + 2] = Group::prefixSum($value);
    $out[$at + 3] = (int) (4 * (Group::sum($value / 4) + Group::prefixSum($value * 0.5) + Group::min($value * 0.25)));
    $out[$at + 4] = Group::index() + 100 * Group::index(Grid::Y) + 10000 * Group::size() * Group::size(Grid::Y);
    $out[$at + 5] = Grid::groupIndex() + 100 * Grid::groupIndex(Grid::Y);
    $out[$at + 6] = Grid::groupCount() + 100 * Grid::groupCount(Grid::Y);
    for ($round = 0; $round < Group::max($value & 3); $round++) {
        $out[$at + 7] += Group::sum($round);
    }
};
foreach ([[48, 16, null], [48, 3, 7], [48, 1, null], [[8, 6], [4, 3], [2, 1]]] as [$global, $local, $offset]) {
    $args = ['in' => bufferOf($in), 'out' => zeroed(48 * 8)];
    compareWithPhp('groups of ' . json_encode($local), $collectives, $global, $args, $local, $offset);
}

$tiles = function (array $in, array &$tile, array &$tally, array &$out): void {
    [$x, $y] = [Group::index(), Group::index(Grid::Y)];
    $at = Grid::index(Grid::Y) * Grid::size() + Grid::index();
    $tile[$y][$x] += $in[$at];
    Atomic::add($tally[$in[$at] & 1], 1);
    Group::barrier();
    $out[$at] = $tile[count($tile) - 1 - $y][count($tile[0]) - 1 - $x] * 100 + $tally[0];
};
$args = [
    'in' => bufferOf($in), 'tile' => LocalMemory::of([3, 4], DType::int16), 'tally' => LocalMemory::of(2, DType::int32),
];
foreach (['local memory', 'which is zeroed each time'] as $label) {
    compareWithPhp($label, $tiles, [8, 6], $args + ['out' => zeroed(48)], [4, 3]);
}

compareWithPhp('a barrier orders global memory', function (array &$scratch, array &$out): void {
    $scratch[Grid::index()] = Grid::index() + 1;
    Group::barrier();
    $out[Grid::index()] = $scratch[Grid::index() ^ 7];
}, 16, ['scratch' => zeroed(16), 'out' => zeroed(16)], 8);

$kernel = new ClosureKernel($tiles);
$args['out'] = zeroed(48);
fails(fn () => $kernel->run(queue(), [8, 6], $args));
fails(fn () => $kernel->run(queue(), [8, 6], $args, [3, 3]));
$vast = ['tile' => LocalMemory::of([4096, 4096], DType::int16)];
withLimit(
    deviceInfo(OpenCL::CL_DEVICE_LOCAL_MEM_SIZE),
    fn () => $kernel->run(queue(), [8, 6], $vast + $args, [4, 3])
);
?>
--EXPECTF--
groups of 16: as in PHP
groups of 3: as in PHP
groups of 1: as in PHP
groups of [4,3]: as in PHP
local memory: as in PHP
which is zeroed each time: as in PHP
a barrier orders global memory: as in PHP
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): Argument #4 ($local) must be given, since the kernel uses groups or local memory
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): Argument #4 ($local) must divide the range, but 3 does not divide 8 in dimension 0
OpenCLException: clEnqueueNDRangeKernel failed with CL_OUT_OF_RESOURCES (-5): the closure needs %d bytes of local memory, but "<device>" has <limit>
