--TEST--
Views that overlap, and come and go in any order, leave their parent the right values
--FILE--
<?php

use Rindow\OpenCL\{DType, EventList, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/workbench.php';
const UNITS = 8;

[$context, $queue, $program] = workbench();
$add = $program->kernel('add');
$unit = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8 / 4;
$hasImages = hasFeature('images');
$events = new EventList();
$wrong = 0;
mt_srand(1);
for ($round = 0; $round < (int) ($argv[1] ?? 100); $round++) {
    $model = array_fill(0, UNITS * $unit, 0);
    $parent = intBuffer($context, $model);
    $views = [[$parent, 0, UNITS * $unit]];
    for ($step = 0; $step < 30; $step++) {
        $index = array_rand($views);
        [$view, $first, $count] = $views[$index];
        $values = array_map(fn ($value) => $value + $step, array_slice($model, $first, $count));
        $action = mt_rand(0, 6);
        if ($action < 2) {
            $start = mt_rand(0, UNITS - 1);
            [$first, $count] = [$start * $unit, mt_rand(1, UNITS - $start) * $unit];
            $views[] = [$parent->subBuffer(4 * $first, 4 * $count), $first, $count];
            continue;
        } elseif ($action === 2 && $index > 0) {
            unset($views[$index]);
            continue;
        } elseif ($action === 3) {
            $view->writeArray($queue, $values);
        } elseif ($action === 4) {
            $view->map($queue)->load(pack('l*', ...$values));
        } elseif ($action === 5 && $index === 0 && $hasImages) {
            Image::fromBuffer($parent, [$count], OpenCL::CL_R, OpenCL::CL_SIGNED_INT32)
                ->write($queue, HostBuffer::fromArray($values, DType::int32));
        } else {
            // Some events outlive the views of their commands.
            $add->run($queue, $count, [$view, $step], $unit, events: mt_rand(0, 1) ? $events : null);
        }
        array_splice($model, $first, $count, $values);
    }
    $wrong += (int) ($parent->toArray($queue) !== $model);
    $events = $round % 4 ? $events : new EventList();
}
show($wrong);
?>
--EXPECT--
0
