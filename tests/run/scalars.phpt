--TEST--
Numbers convert to each scalar type that a kernel declares
--FILE--
<?php

use Rindow\OpenCL\{DType, Value};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$scalars = sharedProgram($context, 'arguments')->kernel('scalars');
$out = zeros($context, 8, DType::int64);
$real = zeros($context, 1, DType::float32);

$lowest = [-128, 0, -32768, 0, -2 ** 31, 0, PHP_INT_MIN, 0, -3];
$highest = [127, 255, 32767, 65535, 2 ** 31 - 1, 2 ** 32 - 1, PHP_INT_MAX, PHP_INT_MAX, 0.15625];
foreach ([$lowest, $highest] as $values) {
    $scalars->run($queue, 1, [$out, $real, ...$values]);
    show([...$out->toArray($queue), ...$real->toArray($queue)]);
}

$scalars->run($queue, 1, ['ul' => 2.0 ** 63, 'f' => -INF]);
printf("%u %s\n", $out->toArray($queue)[7], var_export($real->toArray($queue)[0], true));

echo "an int stands for the uint64 with its bits only in a Value\n";
$scalars->run($queue, 1, ['ul' => Value::of(-1, DType::uint64)]);
printf("%u\n", $out->toArray($queue)[7]);
?>
--EXPECT--
[-128,0,-32768,0,-2147483648,0,-9223372036854775808,0,-3.0]
[127,255,32767,65535,2147483647,4294967295,9223372036854775807,9223372036854775807,0.15625]
9223372036854775808 -INF
an int stands for the uint64 with its bits only in a Value
18446744073709551615
