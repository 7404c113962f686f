--TEST--
Value passes typedefs and structs
--FILE--
<?php

use Rindow\OpenCL\{DType, Value};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$kernel = sharedProgram($context, 'arguments')->kernel('named_types');
$out = zeros($context, 6, DType::float32);

$kernel->run($queue, 1, [
    'out' => $out,
    'distance' => Value::of(-12, DType::int32),
    'at' => Value::of([0.5, 2], DType::float32),
    'sample' => Value::bytes(pack('lfcx3', 7, 1.25, -3)),
]);
show($out->toArray($queue));

$kernel->setArg(1, Value::bytes(pack('l', 99)));
$kernel->enqueueNDRange($queue, [1]);
show($out->toArray($queue, 0, 1));
?>
--EXPECT--
[-12.0,0.5,2.0,7.0,1.25,-3.0]
[99.0]
