--TEST--
A store into each dtype follows HostBuffer's rule
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, HostBuffer};

require __DIR__ . '/../support/closures.php';

$kernel = new ClosureKernel(function (int $which, int $int, float $float, bool $bool, array &$out): void {
    if ($which === 0) {
        $out[0] = $int;
    } elseif ($which === 1) {
        $out[0] = $float;
    } else {
        $out[0] = $bool;
    }
    $out[1] = $out[0];
}, hasFeature('double precision') ? DType::float64 : null);

// Each float is exact in float32.
$values = [0, 1, 2, -1, true, false, 0.0, 1.0, 1.5, -0.5, 300.0, 2049.0, 65520.0, 2.0 ** -25, INF, -INF, NAN];
foreach ([7, 8, 15, 16, 31, 32] as $bits) {
    array_push($values, 2 ** $bits - 1, 2 ** $bits, -2 ** $bits, -2 ** $bits - 1, 2.0 ** $bits, -2.0 ** $bits);
}
array_push($values, PHP_INT_MAX, PHP_INT_MIN, 2.0 ** 63, -2.0 ** 63, 2.0 ** 64);

$names = ['bool', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'float16', 'float32'];
$outcome = function (callable $store): string {
    try {
        return var_export($store(), true);
    } catch (Throwable $e) {
        return $e::class;
    }
};
foreach ([...$names, ...hasFeature('double precision') ? ['float64'] : []] as $name) {
    $dtype = constant(DType::class . "::$name");
    foreach ($values as $value) {
        $expected = $outcome(function () use ($dtype, $value) {
            $host = new HostBuffer(2, $dtype);
            $host[0] = $value;
            $host[1] = $host[0];
            return $host->toArray();
        });
        $which = array_search(get_debug_type($value), ['int', 'float', 'bool']);
        $args = array_replace([$which, 0, 0.0, false], [$which + 1 => $value]);
        $actual = $outcome(fn () => resultsOf($kernel, 2, $args, $dtype));
        if ($actual !== $expected) {
            show([$name, var_export($value, true), $actual, $expected]);
        }
    }
}
failsAt(fn () => resultsOf($kernel, 2, [0, 300, 0.0, false], DType::uint8));
failsAt(fn () => resultsOf($kernel, 2, [1, 0, 1.5, false], DType::uint8));
?>
--EXPECT--
InvalidArgumentException: An element of $out must fit uint8, but is 300, in work-item 0
    at $out[0] = $int;
InvalidArgumentException: An element of $out must fit uint8, but is 1.5, in work-item 0
    at $out[0] = $float;
