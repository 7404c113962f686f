--TEST--
A kernel calls functions, methods and closures as PHP does, and a namespace's own functions win
--FILE--
<?php

namespace App\Geometry;

use Rindow\OpenCL\Grid;

require __DIR__ . '/../support/closures.php';

const SIDES = 4;

function sqrt(int $value): int
{
    return -$value;
}

function clamp(int $value, int $low = 0, int $high = SIDES * 2): int
{
    return $value < $low ? $low : min($value, $high);
}

function swap(int &$a, int &$b): void
{
    [$a, $b] = [$b, $a];
}

function divide(int $a, int $b): array
{
    if ($b === 0) {
        return [0, 0];
    }
    return [intdiv($a, $b), $a % $b];
}

function find(array $values, int $wanted): int
{
    foreach ($values as $index => $value) {
        if ($value === $wanted) {
            return $index;
        }
    }
    return -1;
}

function put(array &$out, int &$at, int $value): void
{
    $out[$at++] = $value;
}

function twice(callable $step, int $value): int
{
    return $step($step($value));
}

final class Counter
{
    public function __construct(private readonly int $step)
    {
    }

    public function __invoke(int $value): int
    {
        return $value + $this->step;
    }

    public static function square(int $value): int
    {
        return $value * $value;
    }
}

$counter = new Counter(3);
$square = Counter::square(...);
compareWithPhp('calls', function (array $in, array &$out) use ($counter, $square): void {
    $i = Grid::index();
    $at = $i * 16;
    put($out, $at, sqrt($i) + (int) \sqrt(16 * $i * $i + 0.5) + abs($in[$i]));
    put($out, $at, clamp($in[$i]));
    put($out, $at, clamp(high: 3, value: $in[$i]));
    [$a, $b] = divide(17, $in[$i]);
    swap($a, $b);
    put($out, $at, $a * 100 + $b + divide(9, 2)[1]);
    put($out, $at, find($in, $i) + 10 * find([3, 1, 2], $i));
    put($out, $at, twice($counter, $i) + twice($square, $i) + twice(clamp(...), $i) + Counter::square($i));
    $scale = fn (int $value) => $value * $a;
    $a = 1000;
    put($out, $at, twice($scale, 2) + twice(static fn (int $value) => $value - $i, 2));
    put(value: intdiv(num2: 2, num1: $i), at: $at, out: $out);
    swap($out[$at - 1], $out[$at]);
}, 5, ['in' => bufferOf([-4, 0, 2, 5, 11]), 'out' => zeroed(80)]);

compareWithPhp('names', function (int $int, array $kernel, array &$global): void {
    [$half, $größe, $gr__e, $if, $_, $__global, $float4] = [1, 2, 3, 4, 5, 6, 7];
    $get_global_id = Grid::index();
    $barrier = $half * $get_global_id + $größe;
    $NULL = $barrier * $gr__e + $if;
    $M_PI = $NULL * $_ + $__global;
    $数 = [$M_PI, $float4, $int];
    $min = min($数[$get_global_id], $kernel[$get_global_id]);
    $global[$get_global_id] = $min + $M_PI;
}, 3, ['int' => 9, 'kernel' => [100, 3, 100], 'global' => zeroed(3)]);
?>
--EXPECT--
calls: as in PHP
names: as in PHP
