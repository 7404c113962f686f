--TEST--
Each method of the tensors gives the results and exceptions that were recorded from rubix/tensor
--SKIPIF--
<?php

require __DIR__ . '/../support/tensor/package.php';
skipWithoutTensor();
require __DIR__ . '/../support/linalg.php';
skipWithoutLapack();
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

require __DIR__ . '/../support/tensor/package.php';
require __DIR__ . '/../support/tensor/calls.php';

$total = 0;
foreach (file(__DIR__ . '/../support/tensor/calls.txt') as $line) {
    [$method, $calls, $hash, $sum] = sscanf($line, '%s %d %s %f');
    $total += $calls;
    // Both call PHP's range(), whose rules changed in 8.3. The calls were recorded with 8.2.
    if (PHP_VERSION_ID >= 80300 && str_ends_with($method, '::range')) {
        continue;
    }
    $ours = TensorCalls\summaries([$method])[$method];
    if ($ours[0] !== $calls || $ours[1] !== $hash || !(abs($ours[2] - $sum) <= 1e-9 * max(1, abs($sum)))) {
        echo $method, ' gives ', implode(' ', $ours), "\n";
    }
}
echo "$total calls\n";
?>
--EXPECT--
14363 calls
