--TEST--
A closure that is declared inside a kernel may have constants as its defaults
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

define('STEP', 7);
define('WEIGHTS', [10, 20, 30]);

trait Kernels
{
    public static function kernel(): Closure
    {
        return function (array &$out, int $n = STEP - 5): void {
            $add = fn (int $x, int $by = STEP) => $x + $by;
            $scale = function (int $x, int $by = self::FACTOR * 2): int {
                $weigh = fn (int $at = STEP - 6, array $weights = WEIGHTS) => $weights[$at];
                return $x * $by + $weigh();
            };
            $out[0] = $add($n);
            $out[1] = $add($n, 1);
            $out[2] = $scale($n);
            $out[3] = self::adder($n)();
        };
    }

    private static function adder(int $n): Closure
    {
        return fn (int $by = self::FACTOR) => $n + $by;
    }
}

// They share their code, but not their constant.
final class Small
{
    use Kernels;

    private const FACTOR = 3;
}

final class Large
{
    use Kernels;

    private const FACTOR = 500;
}

foreach ([Small::kernel(), Large::kernel(), Small::kernel()] as $kernel) {
    show(resultsOf($kernel, 4));
}
fails(fn () => resultsOf(fn (array &$out) => $out[0] = (fn (int $x = UNDEFINED) => $x)(), 1));
?>
--EXPECT--
[9,3,32,5]
[9,3,2020,502]
[9,3,32,5]
Error: Undefined constant "UNDEFINED"
