<?php

// Splits the rows of a table over all devices of a platform, which PoCL-Remote can find on several machines.
// Each device sums its rows and finds those nearest to a query, and the partial results are joined.
// Usage: tools/run examples/all-devices.php [--rows=N]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\{CommandQueue, Context, DeviceArray, DeviceList, DType, OpenCL};

require __DIR__ . '/support/options.php';

const COLUMNS = 64;
const NEAREST = 3;

$rows = (int) commandLine(['rows' => 1_000_000])['rows'];
$home = CommandQueue::shared();
$devices = new DeviceList($home->getDevice()->getInfo(0, OpenCL::CL_DEVICE_PLATFORM));
$share = intdiv($rows + count($devices) - 1, count($devices));

// This stands for data that is read a part at a time, such as one file for each device.
$table = DeviceArray::randomInt([$rows, COLUMNS], 0, 255, seed: 1, dtype: DType::uint8);
$query = DeviceArray::randomInt(COLUMNS, 0, 255, seed: 2)->astype(DType::float32);

$parts = [];
for ($first = 0; $first < $rows; $first += $share) {
    $queue = new CommandQueue(new Context($devices->getOne(count($parts))));
    $parts[$first] = [$table[$first . ':' . ($first + $share)]->to($queue), $query->to($queue)];
}

// Nothing here waits, so the devices work at the same time.
$partial = [];
foreach ($parts as $first => [$part, $ownQuery]) {
    [$distances, $indexes] = (($part - $ownQuery) ** 2)->sum(axis: 1)->topK(min(NEAREST, count($part)), largest: false);
    $partial[] = [$part->sum(axis: 0)->evaluate(), $distances->evaluate(), ($indexes + $first)->evaluate()];
    $part->queue()->flush();
}

// Only these few numbers come back.
$joined = fn (int $which) => DeviceArray::concat(array_map(fn (array $of) => $of[$which]->to($home), $partial));
$means = $joined(0)->reshape([-1, COLUMNS])->sum(axis: 0) / $rows;
[$distances, $places] = $joined(1)->topK(min(NEAREST, $rows), largest: false);

printf("%d rows on %d of %d devices\n", $rows, count($parts), count($devices));
printf("the means of the columns are from %.3f to %.3f\n", $means->min(), $means->max());
foreach ($joined(2)->take($places)->toArray() as $rank => $row) {
    printf("row %d is at a squared distance of %d\n", $row, $distances[$rank]);
}
