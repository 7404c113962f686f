--TEST--
topK() of stored rows is the start of their stable order, with ties, NaN and sorted input
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for long rows');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$widest = DeviceArray::linspace(0, 1, 2)->dtype();
$patterns = [
    'random' => fn (array $shape) => DeviceArray::randomInt($shape, -2 ** 14, 2 ** 14, seed: 1),
    'ties' => fn (array $shape) => DeviceArray::randomInt($shape, -1, 2, seed: 2),
    'rising' => fn (array $shape) => DeviceArray::arange(array_product($shape))->reshape($shape),
    'mostly NaN' => fn (array $shape) => (DeviceArray::uniform($shape, seed: 3) - 0.99)->sqrt(),
    'infinite' => fn (array $shape) => (DeviceArray::uniform($shape, seed: 4) - 0.5) * INF,
];
$wrong = [];
foreach ([DType::int8, DType::uint16, DType::int32, DType::uint64, DType::float32, $widest] as $dtype) {
    // Threads share the last row in pieces.
    foreach ([[5, 4, 1], [7, 67, 3], [3, 1025, 17], [2, 16_385, 1], [2, 20_000, 700], [1, 270_001, 40]] as $case) {
        [$rows, $length, $k] = $case;
        $isFloat = $dtype === DType::float32 || $dtype === $widest;
        foreach ($isFloat ? $patterns : array_slice($patterns, 0, 3) as $name => $pattern) {
            $bytes = withHostLimit('1G', fn () => $pattern([$rows, 2 * $length])->astype($dtype)->readString());
            $whole = DeviceArray::fromString($bytes, $dtype)->reshape([$rows, -1]);
            foreach ([true, false] as $largest) {
                $x = $whole[$largest ? ":, :$length" : ':, ::-2'];
                $expected = withHostLimit('1G', fn () => [
                    $x->sort(descending: $largest)[":, :$k"]->readString(),
                    $x->argsort(descending: $largest)[":, :$k"]->readString(),
                ]);
                if (array_map(fn ($found) => $found->readString(), $x->topK($k, $largest)) !== $expected) {
                    $wrong[] = "$k of $length $name " . dtypeName($x);
                }
            }
        }
    }
}
show($wrong);
?>
--EXPECT--
[]
