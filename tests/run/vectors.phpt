--TEST--
Lists convert to vectors of each width
--FILE--
<?php

use Rindow\OpenCL\{DType, Value};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$vectors = sharedProgram($context, 'arguments')->kernel('vectors');
$out = zeros($context, 33, DType::float32);

$vectors->run($queue, 1, [$out, [-1, 2], [3, 4.5, 5], range(6, 9), range(10, 17), range(18, 33)]);
echo implode(' ', $out->toArray($queue)), "\n";

$y = 0.25;
$vectors->run($queue, 1, ['b' => [1, &$y, 3], 'c' => Value::of([-6, -7, -8, -9], DType::int32)]);
echo implode(' ', $out->toArray($queue, 2, 7)), "\n";
?>
--EXPECT--
-1 2 3 4.5 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33
1 0.25 3 -6 -7 -8 -9
