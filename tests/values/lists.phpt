--TEST--
Every shape, region, origin and range refuses bad lengths and entries
--FILE--
<?php

require __DIR__ . '/../support/objects.php';

$names = '/^(shape|region|\w*origin|buffer_offset|host_offset|global\w*|local\w*|offset)$/';
$spoilt = [[1, 1, 1, 1], [-1], [PHP_INT_MIN], [1, 1 << 62, 1 << 62], [1.5], ['one'], [null], [[1]], [new stdClass()]];

$samples = new Samples();
$tried = 0;
foreach ($samples->methods() as $label => $method) {
    foreach ($method->getParameters() as $parameter) {
        if (!preg_match($names, $parameter->name) || !str_contains((string) $parameter->getType(), 'array')) {
            continue;
        }
        foreach ($parameter->isOptional() ? $spoilt : [[], [0], ...$spoilt] as $list) {
            // An empty range is valid, and so is local memory of four dimensions.
            $isEmptyRange = $list === [0] && $parameter->name === 'global';
            if ($isEmptyRange || [$label, $list] === ['LocalMemory::of', [1, 1, 1, 1]]) {
                continue;
            }
            // A DeviceArray may be empty and have eight axes, and -1 stands for the length that is left.
            if (str_starts_with($label, 'DeviceArray') && in_array($list, [[0], [1, 1, 1, 1], [-1]], true)) {
                continue;
            }
            $tried++;
            $error = thrownBy(fn () => $samples->call($method, [$parameter->name => $list]));
            if (!$error instanceof InvalidArgumentException && !$error instanceof TypeError) {
                show([$label, $parameter->name, $list, $error?->getMessage() ?? 'accepted']);
            }
        }
    }
}
$samples->queue->finish();
show($tried > 130);
?>
--EXPECT--
true
