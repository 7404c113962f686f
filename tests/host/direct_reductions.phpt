--TEST--
Sums and extremes of stored arrays are PHP's, at the edges of vectors, blocks and segments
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

function inPhp(string $method, array $line): int|float
{
    $nans = array_keys(array_filter($line, 'is_nan'));
    return match ($method) {
        'sum' => array_sum($line),
        'min', 'max' => $nans ? NAN : $method($line),
        default => $nans[0] ?? array_search(substr($method, 3)($line), $line, true),
    };
}

$widest = DeviceArray::linspace(0, 1, 2)->dtype();
$dtypes = [DType::int8, DType::uint8, DType::int16, DType::uint16, DType::int32, DType::uint32, DType::int64];
$cases = [[3, 512, 1], [2, 543, 1], [1, 8193, 1], [1, 150_001, 1], [9, 64, 0], [17, 1025, 0], [2100, 67, 0]];
$wrong = [];
foreach ([...$dtypes, DType::float32, $widest] as $dtype) {
    foreach ($cases as [$rows, $columns, $axis]) {
        // Small ints tie often, and floats add them exactly. Negative ones wrap to the greatest unsigned ones.
        $made = fn () => DeviceArray::randomInt([$rows, $columns + 1], -100, 100, seed: $rows)->astype($dtype);
        $whole = DeviceArray::fromString(withHostLimit('1G', fn () => $made()->readString()), $dtype);
        $x = $whole->reshape([$rows, -1])[':, 1:'];
        foreach ($dtype === DType::float32 || $dtype === $widest ? [null, INF, NAN] : [null, 101] as $last) {
            if ($last !== null) {
                $x[-1][-1] = $last;
            }
            $lines = withHostLimit('1G', fn () => ($axis === 0 ? $x->transpose() : $x)->toArray());
            foreach (['sum', 'min', 'max', 'argmin', 'argmax'] as $method) {
                $expected = array_map(fn ($line) => inPhp($method, $line), $lines);
                if (serialize($x->$method($axis)->toArray()) !== serialize($expected)) {
                    $wrong[] = "$method of $rows x $columns " . dtypeName($x);
                }
            }
        }
    }
}
show($wrong);

echo "strided rows\n";
foreach ([DType::uint8, DType::int16, DType::int64, DType::float32, $widest] as $dtype) {
    $made = fn () => DeviceArray::randomInt([3, 70_001], -100, 100, seed: 1)->astype($dtype);
    $x = DeviceArray::fromString(withHostLimit('1G', fn () => $made()->readString()), $dtype)->reshape([3, -1]);
    $x['0, 69993'] = 101;
    $x['2, 40005'] = $dtype === DType::float32 ? NAN : 102;
    foreach ([':, ::3', ':1, ::-1', '::-2, ::-7', ':, :16386:2', ':, ::135'] as $slice) {
        $lines = withHostLimit('1G', $x[$slice]->toArray(...));
        foreach (['sum', 'min', 'max', 'argmin', 'argmax'] as $method) {
            $expected = array_map(fn ($line) => inPhp($method, $line), $lines);
            if (serialize(withHostLimit('1G', fn () => $x[$slice]->$method(1)->toArray())) !== serialize($expected)) {
                echo "wrong: $method of $slice of ", dtypeName($x), "\n";
            }
        }
    }
}

echo "bools are counted, and uint64 has its own order\n";
show(DeviceArray::fromString(str_repeat("\0\1\xff", 400), DType::uint8)->gt(0)->evaluate()->sum());
$unsigned = DeviceArray::fromString(pack('q*', ...range(-300, 300)), DType::uint64);
show([$unsigned->argmin(), $unsigned->argmax()]);

echo "an operand that has failed\n";
$zeros = DeviceArray::zeros(20_000, DType::int32)->evaluate();
fails(fn () => $zeros->intdiv($zeros)->evaluate()->max());
?>
--EXPECT--
[]
strided rows
bools are counted, and uint64 has its own order
800
[300,299]
an operand that has failed
DivisionByZeroError: Division by zero
