<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\DeviceArray;

/** The rows of scans, sorts, sums by key and products. */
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
        // At 64M, these are a million vectors and a side of 4,096.
        $vectors = max(self::BEST, intdiv($size * 1_000_000, 1 << 26));
        $side = intdiv((int) sqrt($size), 2);
        return [
            'cumsum' => new ArrayRow(
                'cumsum',
                [$a],
                bytes: 8 * $size,
                work: fn (DeviceArray $a) => $a->cumsum(),
                loop: AlgorithmLoops::cumsum(...),
                check: SumCheck::cumsum(...),
            ),
            'filter' => new ArrayRow(
                'keep half',
                [$a],
                bytes: 6 * $size,
                work: fn (DeviceArray $a) => $a->filter($a->gt(self::MIDDLE)),
                loop: fn (array $a) => AlgorithmLoops::above($a, self::MIDDLE),
                check: fn (Values ...$values) => OrderCheck::above(self::MIDDLE, ...$values),
            ),
            'sort' => new ArrayRow(
                'sort',
                [$a],
                bytes: 8 * $size,
                work: fn (DeviceArray $a) => $a->sort(),
                loop: AlgorithmLoops::sort(...),
                check: OrderCheck::sort(...),
            ),
            'argsort' => new ArrayRow(
                'argsort',
                [$a],
                bytes: 12 * $size,
                work: fn (DeviceArray $a) => $a->argsort(),
                loop: AlgorithmLoops::argsort(...),
                check: OrderCheck::argsort(...),
            ),
            'top' => new ArrayRow(
                'top 10',
                [$a],
                bytes: 4 * $size,
                work: fn (DeviceArray $a) => $a->topK(self::BEST),
                loop: fn (array $a) => AlgorithmLoops::top($a, self::BEST),
                check: fn (Values ...$values) => OrderCheck::top(self::BEST, ...$values),
            ),
            'keys' => new ArrayRow(
                'sum by 1,000 keys',
                self::keysAndValues($size, $pattern),
                bytes: 8 * $size,
                work: fn (DeviceArray $keys, DeviceArray $a) => $keys->bincount($a),
                loop: AlgorithmLoops::bincount(...),
                check: SumCheck::bincount(...),
            ),
            'search' => new ArrayRow(
                sprintf('top 10 of %s × %d times a vector', number_format($vectors), self::WIDTH),
                [new Input([$vectors, self::WIDTH], 5), new Input([self::WIDTH], 6)],
                bytes: 4 * $vectors * self::WIDTH,
                work: self::search(...),
                loop: fn (array $rows, array $query) => AlgorithmLoops::search($rows, $query, self::BEST),
                check: fn (Values ...$values) => SumCheck::search(self::BEST, ...$values),
            ),
            'matmul' => new ArrayRow(
                number_format($side) . '² matmul',
                [new Input([$side, $side], 7), new Input([$side, $side], 8)],
                bytes: 12 * $side * $side,
                work: fn (DeviceArray $a, DeviceArray $b) => $a->matmul($b),
                loop: AlgorithmLoops::matmul(...),
                check: SumCheck::matmul(...),
            ),
        ];
    }

    /** @return array<string, ArrayRow> those that are only compared with themselves */
    public static function withoutPeers(int $size, Pattern $pattern = Pattern::Uniform): array
    {
        [$keys, $values] = self::keysAndValues($size, $pattern);
        return [
            'groupBy' => new ArrayRow(
                'groupBy, sum by 1,000 keys',
                [$keys, $values],
                bytes: 8 * $size,
                work: fn (DeviceArray $keys, DeviceArray $a) => $a->groupBy($keys, 'sum'),
                loop: null,
                check: SumCheck::groupBy(...),
            ),
            'unique' => new ArrayRow(
                'unique, of 1,000 keys',
                [$keys],
                bytes: 4 * $size,
                work: fn (DeviceArray $keys) => $keys->unique(),
                loop: null,
                check: SumCheck::unique(...),
            ),
            'median' => new ArrayRow(
                'median',
                [new Input([$size], 1, null, $pattern)],
                bytes: 4 * $size,
                work: fn (DeviceArray $a) => $a->median(),
                loop: null,
                check: OrderCheck::median(...),
            ),
        ];
    }

    /** @return list<mixed> */
    private static function search(DeviceArray $rows, DeviceArray $query): array
    {
        /** @var DeviceArray $scores */
        $scores = $rows->matmul($query);
        return $scores->topK(self::BEST)[1]->toArray();
    }

    /** @return array{Input, Input} */
    private static function keysAndValues(int $size, Pattern $pattern): array
    {
        return [new Input([$size], 4, self::KEYS, $pattern), new Input([$size], 1)];
    }
}
