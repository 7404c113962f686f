--TEST--
Loops hold flat memory, on the host and on the device
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';

skipUnlessMemoryIsMeasurable();
skipUnless(!onSimulator(), 'speed for thousands of launches');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$context = queue()->getContext();
[$x, $y, $zero] = [arrayOf([1, 2]), arrayOf([5, -7]), arrayOf([1, 0])];
$loops = [
    'steps that nobody reads' => [4000, function () use (&$x, $y): void {
        $x = $x * -1 + $y;
    }],
    'steps that are dropped' => [4000, fn () => ($y + 1)['::-1']],
    'results that are read' => [2000, fn () => ($y + 1)->toArray()],
    'writes in place' => [2000, fn () => $y[':'] = $y + 0],
    'steps that fail' => [2000, fn () => thrownBy(fn () => $y->intdiv($zero)->toArray())],
];
foreach ($loops as $name => [$count, $step]) {
    $resident = $php = $misses = [];
    for ($round = 0; $round < 9; $round++) {
        for ($done = 0; $done < $count; $done++) {
            $step();
        }
        queue()->finish();
        [$resident[], $php[], $misses[]] = [residentBytes(), memory_get_usage(), $context->getPoolStats()['misses']];
    }
    echo "$name: ";
    show([steadyGrowth($resident) < 32 * $count, steadyGrowth($php) <= 0, steadyGrowth($misses) === 0]);
}
show([$x, $y]);

withHostLimit('0', function () use ($context): void {
    echo "memory comes back with its last reference\n";
    $pooled = fn () => $context->getPoolStats()['bytes'];
    $large = DeviceArray::zeros(1 << 17, DType::int64)->evaluate();
    [$view, $reader] = [$large[':2'], $large + 1];
    queue()->finish();
    $context->trimPool();
    unset($large, $view);
    show($pooled());
    unset($reader);
    show($pooled() >= 1 << 20);

    echo "and serves the next array of about that size\n";
    $misses = $context->getPoolStats()['misses'];
    for ($less = 0; $less < 100; $less++) {
        DeviceArray::zeros((1 << 17) - $less, DType::int64)->evaluate();
    }
    show($context->getPoolStats()['misses'] - $misses);
});
?>
--EXPECT--
steps that nobody reads: [true,true,true]
steps that are dropped: [true,true,true]
results that are read: [true,true,true]
writes in place: [true,true,true]
steps that fail: [true,true,true]
[[1,2],[5,-7]]
memory comes back with its last reference
0
true
and serves the next array of about that size
0
