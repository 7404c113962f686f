<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{DeviceArray, DType};
use RuntimeException;

/**
 * Long runs that check their results. Each gives the readings after its warm-up and at its end.
 *
 * @phpstan-import-type Reading from Gauge
 */
final class Soak
{
    /** @return array{Reading, Reading} */
    public static function steps(int $count): array
    {
        $y = DeviceArray::fromArray(range(1, 1024), DType::float32);
        $x = DeviceArray::zeros(1024, DType::float32);
        $advance = function (int $steps) use (&$x, $y): void {
            for ($i = 0; $i < $steps; $i++) {
                $x = $x->mul(0.99)->add($y);
            }
        };
        $advance(2000);
        $before = Gauge::start();
        $advance($count);
        $after = Gauge::read();
        foreach (Values::of($x)->sample() as $i => $value) {
            Check::near('an element', $value, 100 * ($i + 1), 1e-4);
        }
        return [$before, $after];
    }

    /** @return array{Reading, Reading} */
    public static function lengths(int $count): array
    {
        $before = Gauge::start();
        for ($i = 0; $i < $count; $i++) {
            $length = 1 + $i + intdiv($i ** 2, 4);
            $a = DeviceArray::fromString(str_repeat(pack('f', 3), $length), DType::float32);
            $b = $a->mul($a)->add(16)->sqrt()->evaluate();
            Check::near("the sum of $length", $b->sub($a)->sum(), 2 * $length, 1e-5);
        }
        return [$before, Gauge::read()];
    }

    /** @return array{Reading, Reading} */
    public static function load(int $mebibytes): array
    {
        $path = scratchDirectory() . '/array.npy';
        self::writeNpy($path, 1);
        DeviceArray::load($path)->sum();
        self::writeNpy($path, $mebibytes);
        $before = Gauge::start();
        $array = DeviceArray::load($path);
        $after = Gauge::read();
        Check::near('the sum', $array->sum(), 2 ** 18 * $mebibytes * ($mebibytes + 1) / 2, 1e-6);
        return [$before, $after];
    }

    /** Its nth MiB is filled with the float n. */
    private static function writeNpy(string $path, int $mebibytes): void
    {
        $header = "{'descr': '<f4', 'fortran_order': False, 'shape': (" . ($mebibytes << 18) . ',), }';
        file_put_contents($path, "\x93NUMPY\1\0" . pack('v', 118) . str_pad($header, 117) . "\n");
        for ($n = 1; $n <= $mebibytes; $n++) {
            file_put_contents($path, str_repeat(pack('g', $n), 1 << 18), FILE_APPEND)
                ?: throw new RuntimeException("$path cannot be written");
        }
    }
}
