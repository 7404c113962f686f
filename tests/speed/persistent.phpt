--TEST--
Persistent contexts and buffers are found again by their keys, and forgotten on request
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, Program};

$context = Context::persistent();
$queue = new CommandQueue($context);
$create = fn (array $values) => function (Context $given) use ($values, $context): Buffer {
    echo 'created, with the same context: ', json_encode($given === $context), "\n";
    return Buffer::fromArray($given, $values, DType::int16);
};
show([Context::persistent('default') === $context, Context::persistent('other') === $context]);

Buffer::persistent($context, 'key', $create([1, 2]))->writeArray($queue, [3]);
$held = Buffer::persistent($context, 'key', $create([0]));
show($held->toArray($queue));
show(Buffer::persistent($context, 'Key', $create([4]))->toArray($queue));
show(Buffer::forget(Context::persistent('other'), 'key'));

show([Buffer::forget($context, 'key'), Buffer::forget($context, 'key')]);
show(Buffer::persistent($context, 'key', $create([5, 6]))->toArray($queue));
show($held->toArray($queue));

echo "Programs of one source share a build, and stay independent:\n";
[$a, $b] = [Program::fromSource($context, SPEED_SOURCE), Program::fromSource($context, SPEED_SOURCE)];
$kernel = $b->kernel('scale');
$a->build('-DFACTOR=3');
show([scaled($a), scaled($b), scaled(Program::fromSource($context, SPEED_SOURCE))]);
show([$a->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS), $b->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS)]);
?>
--EXPECT--
[true,false]
created, with the same context: true
[3,2]
created, with the same context: true
[4]
false
[true,false]
created, with the same context: true
[5,6]
[3,2]
Programs of one source share a build, and stay independent:
[[13,16,19],[12,14,16],[12,14,16]]
["-DFACTOR=3",""]
