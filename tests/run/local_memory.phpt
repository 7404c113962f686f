--TEST--
LocalMemory gives each work-group its scratch memory
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, LocalMemory};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$reverse = sharedProgram($context, 'arguments')->kernel('reverse_groups');
$data = Buffer::fromArray($context, range(1, 8), DType::int32);
$scratch = new LocalMemory(16);

$reverse->run($queue, 8, [$data, $scratch], 4);
show([$scratch->bytes(), $data->toArray($queue)]);

$reverse->setArg(1, new LocalMemory(32));
$reverse->enqueueNDRange($queue, [8], [4]);
show($data->toArray($queue));
?>
--EXPECT--
[16,[4,3,2,1,8,7,6,5]]
[1,2,3,4,5,6,7,8]
