--TEST--
Kernel::run() and setArgs() bind by position and by name, and keep what they leave out
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$data = Buffer::fromArray($context, [1, 2], DType::int32);
$after = function (?array $args) use ($affine, $queue, $data) {
    $data->writeArray($queue, [1, 2]);
    $affine->run($queue, 2, $args);
    show($data->toArray($queue));
};

$after([$data, 10, 1]);
$after(['offset' => 2, 'factor' => 20, 'data' => $data]);
$after([$data, 'offset' => 3, 'factor' => 30]);
$after([2 => 4]);
$after([]);

echo "setArgs\n";
$affine->setArgs($data, 50, 5);
$after(null);
$affine->setArgs($data, offset: 6, factor: 60);
$after(null);
$affine->setArg(1, 70, DType::int32);
$after(null);
$affine->setArgs(factor: 60);
$after(null);

echo "references, whole floats and bools\n";
$factor = 80.0;
$after(['factor' => &$factor, 'offset' => true]);

echo "a refused call binds nothing\n";
$calls = [fn () => $affine->setArgs($data, 1, 0.5), fn () => $affine->run($queue, 2, [$data, 1, 'nope' => 0])];
foreach ($calls as $call) {
    try {
        $call();
    } catch (InvalidArgumentException) {
        $after(null);
    }
}

echo "events\n";
$gate = new EventList($context);
$done = new EventList();
$affine->run($queue, 2, [$data, 2, 0], events: $done, wait_events: $gate);
show([count($done), $done->isComplete()]);
$gate->setStatus(OpenCL::CL_COMPLETE);
$done->wait();
show($data->toArray($queue));
?>
--EXPECT--
[11,21]
[22,42]
[33,63]
[34,64]
[34,64]
setArgs
[55,105]
[66,126]
[76,146]
[66,126]
references, whole floats and bools
[81,161]
a refused call binds nothing
[81,161]
[81,161]
events
[1,false]
[162,322]
