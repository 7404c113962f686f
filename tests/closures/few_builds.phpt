--TEST--
New numbers, lengths and closure objects compile nothing, or a few variants
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, Grid};

require __DIR__ . '/../support/closures.php';

$countIn = function (string $code): array {
    $trace = scratchDirectory() . '/trace.json';
    $prelude = 'use Rindow\OpenCL\{ClosureKernel, Grid}; require SUPPORT . "/closures.php";';
    showChild($prelude . $code, settings: ['rindow_opencl.trace' => $trace]);
    return compilationsIn($trace);
};

show($countIn(<<<'PHP'
    $right = 0;
    for ($n = 2; $n < 202; $n++) {
        [$half, $list] = [$n / 2.0, [$n, 1]];
        $closure = fn (int $m, array &$out) => $out[0] = $n + $m + $half + $list[0];
        $right += (int) (resultsOf($closure, 1, [$n * 3], DType::float32) === [$n * 5.5]);
    }
    echo "$right numbers";
    PHP));

$counts = $countIn(<<<'PHP'
    $kernel = new ClosureKernel(fn (array &$out) => $out[Grid::index()] = count($out) - Grid::index());
    $right = 0;
    for ($length = 1; $length <= 1000; $length++) {
        $kernel->run(queue(), min($length, 40), [$out = zeroed($length)]);
        $right += (int) ($out->toArray(queue(), 0, 1) === [$length]);
    }
    echo "$right lengths";
    PHP);
show([$counts['translations'], $counts['builds'] >= 1 && $counts['builds'] <= 3]);
?>
--EXPECT--
200 numbers (exit 0)
{"translations":1,"builds":1}
1000 lengths (exit 0)
[1,true]
