--TEST--
Objects may be dropped in any order, by count or by the collector, and the rest keep working
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, OpenCL};

require __DIR__ . '/../support/objects.php';

mt_srand(3);
$right = 0;
for ($round = 0; $round < 12; $round++) {
    $samples = new Samples();
    $objects = array_filter(array_map(fn ($class) => $samples->object($class->name), extensionClasses()));
    $objects['sub-buffer'] = $objects['Buffer']->subBuffer(0, 8);
    $objects['shared'] = new Buffer($samples->context, 64, OpenCL::CL_MEM_USE_HOST_PTR, $objects['HostBuffer']);
    $objects['Kernel']->run($samples->queue, 1, [$objects['shared']], events: $objects['EventList']);
    unset($samples);

    $order = array_keys($objects);
    shuffle($order);
    $works = true;
    foreach ($order as $name) {
        $knot = new stdClass();
        $knot->held = [$objects[$name], $round % 2 === 0 ? null : $knot];
        unset($objects[$name], $knot);
        gc_collect_cycles();

        if (isset($objects['sub-buffer'])) {
            $queue = new CommandQueue($objects['sub-buffer']->getInfo(OpenCL::CL_MEM_CONTEXT));
            $works = $works && contents($queue, $objects['sub-buffer']) === [1, 2];
        }
        if (isset($objects['Kernel'])) {
            $queue = new CommandQueue($objects['Kernel']->getInfo(OpenCL::CL_KERNEL_CONTEXT));
            $objects['Kernel']->run($queue, 1);
            $queue->finish();
        }
        unset($queue);
        ($objects['EventList'] ?? null)?->wait();
        $works = $works && (!isset($objects['MappedBuffer']) || $objects['MappedBuffer'][15] === 16);
    }
    $right += $works;
}
echo "$right of 12\n";
?>
--EXPECT--
12 of 12
