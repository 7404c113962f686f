--TEST--
readRect, writeRect and copyRect: units, defaults and missing entries
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$cube = Buffer::fromArray($context, range(0, 26), DType::int32);

echo "readRect\n";
$read = function (int $count, ...$arguments) use ($queue, $cube) {
    $host = ints(...array_fill(0, $count, -1));
    $cube->readRect($queue, $host, ...$arguments);
    show($host->toArray());
};
$read(3, [8]);
$read(4, [8, 2]);
$read(4, [8, 2], buffer_offset: [4], buffer_row_pitch: 12);
$read(8, [8, 2, 2], 0, [4, 1, 1], null, 12, 36);
$read(4, [4], 2, [20], [4]);
$read(6, [4, 2], 0, [0, 1], [4, 1], 12, 0, 8);

echo "writeRect\n";
$grid = Buffer::fromArray($context, array_fill(0, 9, 0), DType::int32);
$grid->writeRect($queue, ints(9, 1, 2, 3, 4), [8, 2], 1, [4, 1], buffer_row_pitch: 12);
show(contents($queue, $grid));

echo "copyRect\n";
$grid->copyRect($queue, $cube, [4, 3], [8, 0, 2], null, 12, 36, 12);
show(contents($queue, $grid));
$grid->copyRect($queue, $grid, [12], [0, 2], [0, 0], 12, 0, 12);
show(contents($queue, $grid));
?>
--EXPECT--
readRect
[0,1,-1]
[0,1,2,3]
[1,2,4,5]
[13,14,16,17,22,23,25,26]
[-1,-1,-1,5]
[-1,-1,-1,3,-1,6]
writeRect
[0,0,0,0,1,2,0,3,4]
copyRect
[20,0,0,23,1,2,26,3,4]
[26,3,4,23,1,2,26,3,4]
