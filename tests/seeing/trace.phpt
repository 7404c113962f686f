--TEST--
rindow_opencl.trace writes creations, builds and commands, with the device's timings
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('profiling');
?>
--INI--
rindow_opencl.staging=0
--FILE--
<?php


require __DIR__ . '/../support/trace.php';

$folder = scratchDirectory();
$run = json_decode(runTraced("$folder/my trace %p.json", 3), true);
$path = "$folder/my trace $run[pid].json";
echo "the program sees no difference\n";
show([$run['result'], $run['properties']]);

foreach (['create', 'build', 'command'] as $category) {
    $names = array_unique(array_column(traceRecords($path, ['cat' => $category]), 'name'));
    sort($names);
    echo "$category: ", implode(', ', $names), "\n";
}
echo traceRecords($path, ['cat' => 'build'])[0]['args']['detail'], "\n";

$launches = traceRecords($path, ['cat' => 'command', 'name' => 'affine']);
$durations = array_map(fn ($launch) => round(1000 * $launch['dur']), $launches);
show([count($launches), in_array($run['nanoseconds'], $durations)]);

echo "a new run starts the file anew\n";
runTraced($path, 1);
show(count(traceRecords($path, ['name' => 'affine'])));
?>
--EXPECT--
the program sees no difference
[[3],[0]]
create: Buffer, CommandQueue, Context, Kernel, Program
build: build
command: affine, clEnqueueReadBuffer
-DUNUSED
[6,true]
a new run starts the file anew
2
