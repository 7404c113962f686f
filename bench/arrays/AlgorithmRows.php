<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{DeviceArray, DType, Fft};

/** The rows of --skew and --growth: scans, sorts, sums by key, products and signals. */
final class AlgorithmRows
{
    private const BEST = 10;
    private const KEYS = 1000;
    private const MIDDLE = 1.5;
    private const WIDTH = 384;

    /** @return array<string, ArrayRow> */
    public static function all(int $size, Pattern $pattern = Pattern::Uniform): array
    {
        $a = new Input([$size], 1, null, $pattern);
        [$keys, $values] = [new Input([$size], 4, self::KEYS, $pattern), new Input([$size], 1)];
        // At 64M, these are a million vectors and a side of 4,096.
        $vectors = max(self::BEST, intdiv($size * 1_000_000, 1 << 26));
        $side = intdiv((int) sqrt($size), 2);
        return [
            'cumsum' => new ArrayRow(
                'cumsum',
                [$a],
                work: fn (DeviceArray $a) => $a->cumsum(),
                check: SumCheck::cumsum(...),
            ),
            'filter' => new ArrayRow(
                'keep half',
                [$a],
                work: fn (DeviceArray $a) => $a->filter($a->gt(self::MIDDLE)),
                check: fn (Values ...$values) => OrderCheck::above(self::MIDDLE, ...$values),
            ),
            'sort' => new ArrayRow(
                'sort',
                [$a],
                work: fn (DeviceArray $a) => $a->sort(),
                check: OrderCheck::sort(...),
            ),
            'argsort' => new ArrayRow(
                'argsort',
                [$a],
                work: fn (DeviceArray $a) => $a->argsort(),
                check: OrderCheck::argsort(...),
            ),
            'top' => new ArrayRow(
                'top 10',
                [$a],
                work: fn (DeviceArray $a) => $a->topK(self::BEST),
                check: fn (Values ...$values) => OrderCheck::top(self::BEST, ...$values),
            ),
            'keys' => new ArrayRow(
                'sum by 1,000 keys',
                [$keys, $values],
                work: fn (DeviceArray $keys, DeviceArray $a) => $keys->bincount($a),
                check: SumCheck::bincount(...),
            ),
            'search' => new ArrayRow(
                sprintf('top 10 of %s × %d times a vector', number_format($vectors), self::WIDTH),
                [new Input([$vectors, self::WIDTH], 5), new Input([self::WIDTH], 6)],
                work: self::search(...),
                check: fn (Values ...$values) => SumCheck::search(self::BEST, ...$values),
            ),
            'matmul' => new ArrayRow(
                number_format($side) . '² matmul',
                [new Input([$side, $side], 7), new Input([$side, $side], 8)],
                work: fn (DeviceArray $a, DeviceArray $b) => $a->matmul($b),
                check: SumCheck::matmul(...),
            ),
            'groupBy' => new ArrayRow(
                'groupBy, sum by 1,000 keys',
                [$keys, $values],
                work: fn (DeviceArray $keys, DeviceArray $a) => $a->groupBy($keys, 'sum'),
                check: SumCheck::groupBy(...),
            ),
            'unique' => new ArrayRow(
                'unique, of 1,000 keys',
                [$keys],
                work: fn (DeviceArray $keys) => $keys->unique(),
                check: SumCheck::unique(...),
            ),
            'median' => new ArrayRow(
                'median',
                [$a],
                work: fn (DeviceArray $a) => $a->median(),
                check: OrderCheck::median(...),
            ),
            'rfft' => new ArrayRow(
                'rfft',
                [$a],
                work: fn (DeviceArray $a) => Fft::rfft($a)->view(DType::float32),
                check: SignalCheck::transform(...),
            ),
            'prime' => new ArrayRow(
                'rfft of a prime length',
                [new Input([self::primeFrom($size)], 1, null, $pattern)],
                work: fn (DeviceArray $a) => Fft::rfft($a)->view(DType::float32),
                check: SignalCheck::transform(...),
            ),
            'convolve' => new ArrayRow(
                'convolve, with a kernel a tenth as long',
                [$a, new Input([intdiv($size, 10) + 1], 2)],
                work: fn (DeviceArray $a, DeviceArray $kernel) => $a->convolve($kernel, 'valid'),
                check: SignalCheck::convolution(...),
            ),
        ];
    }

    private static function primeFrom(int $number): int
    {
        for ($factor = 2; $factor * $factor <= $number; $factor++) {
            if ($number % $factor === 0) {
                return self::primeFrom($number + 1);
            }
        }
        return $number;
    }

    /** @return list<mixed> */
    private static function search(DeviceArray $rows, DeviceArray $query): array
    {
        /** @var DeviceArray $scores */
        $scores = $rows->matmul($query);
        return $scores->topK(self::BEST)[1]->toArray();
    }
}
