<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\pick;

/** A use of $at that the compiler treats one way from $least up, or up to $most, and must treat another way beyond. */
final class Sink
{
    /** Of the arrays that probes index. */
    public const LENGTH = 300;
    public const TABLE_LENGTH = 24;
    private const LAST = self::LENGTH - 1;

    private function __construct(public readonly array $lines, public readonly int $least, public readonly int $most)
    {
    }

    public static function index(): self
    {
        return new self([pick([
            '$out[$slot] = $ints[$at];',
            '$out[$slot] ^= $ints[$at];',
            '$hits[$at] = 7;',
            Stores::commutingAtomic('add', '$hits', '$at', '1'),
        ])], 0, self::LAST);
    }

    /** @return list<self> */
    public static function all(string $shortDtype): array
    {
        return [
            ...self::indexes(),
            ...self::comparisons(),
            ...self::arithmetic(31),
            ...self::arithmetic(63),
            ...self::intDivisions(),
            ...self::floatDivisions(),
            self::result('$at >> 1', -2 ** 32, 2 ** 32 - 1),
            new self(['$short[$slot] = $at;'], ...INT_RANGES[$shortDtype]),
        ];
    }

    private static function result(string $value, int $least, int $most): self
    {
        return new self(["\$out[\$slot] = $value;"], $least, $most);
    }

    private static function indexes(): array
    {
        $guarded = fn (string $guard) => new self(["if ($guard) {", '$hits[$at] = 7;', '}'], 0, self::LAST);
        return [
            self::result('$list[$at]', 0, self::LAST),
            self::result('ord($text[$at])', -self::LENGTH, self::LAST),
            self::result('$ints[$at] ?? -1', 0, self::LAST),
            self::result('$ints[floor(@dividend($at) / 2)]', 0, 2 * self::LAST + 1),
            self::result('(int) $table[$at][$n]', 0, self::TABLE_LENGTH - 1),
            self::result('(int) $table[$n][$at]', 0, self::TABLE_LENGTH - 1),
            self::result('array_fill(0, 40, $slot)[$at]', 0, 39),
            ...array_map($guarded, ['$at < count($hits)', '$at <= count($hits)', '$at >= -1 && count($hits) > $at']),
        ];
    }

    /** The index is good only if the comparison comes out one way for every item. */
    private static function comparisons(): array
    {
        return [
            self::result('$ints[(int) ($at < 100) - 1]', 0, 99),
            self::result('$ints[-(int) ($at < 100)]', 100, 200),
            self::result('$ints[(int) ($at <= 100) - 1]', 0, 100),
            self::result('$ints[-(int) ($at <= 100)]', 101, 200),
            self::result('$ints[-(int) ($at == 100)]', 101, 99),
            self::result('$ints[(int) isset($list[$at]) - 1]', 0, self::LAST),
            self::result('$ints[-(int) isset($list[$at])]', self::LENGTH, -1),
        ];
    }

    /** On the limits of an int with this many bits besides its sign. */
    private static function arithmetic(int $bits): array
    {
        [$least, $most] = [-1 << $bits, ~(-1 << $bits)];
        [$squareRoot, $cubeRoot] = [(int) sqrt($most), (int) ($most ** (1 / 3) - 1e-6)];
        return [
            self::result('max($at, $n) ^ $at', $least, $most),
            self::result('@(-$at)', $least + 1, $most),
            self::result('@(abs($at))', $least + 1, $most),
            self::result('@($at + 1)', $least, $most - 1),
            self::result('@($at - 1)', $least + 1, $most),
            self::result('@($at * 4)', $least >> 2, $most >> 2),
            self::result('$at << 3', $least >> 3, $most >> 3),
            self::result('intdiv($at, -1)', $least + 1, $most),
            self::result('$at % ($slot % 2 * 4 - 1)', $least + 1, $most),
            self::result('@($at * $at)', -$squareRoot, $squareRoot),
            self::result('@($at ** 3)', -$cubeRoot, $cubeRoot),
            self::result('@(($slot % 3) ** $at)', 0, $bits - 1),
            self::result('($slot & 1) << $at', 0, $bits),
            self::result('(' . ($most - 99) . ' + $slot) >> $at', 0, $bits),
        ];
    }

    private static function intDivisions(): array
    {
        return [
            self::result('intdiv(1000, $at)', 1, -1),
            self::result('1000 % $at', 1, -1),
            self::result('(int) floor(1000 / @dividend($at))', 1, -1),
            self::result('(int) (1.0 / $at > 0)', 1, -1),
            // A dividend that is not negative may be divided as unsigned.
            self::result('intdiv($at, $stride) ^ $at % 4', 0, 2 ** 31 - 1),
            self::result('(int) floor(@dividend($at) / $stride)', 0, pick([2 ** 24, 2 ** 31 - 1, 2 ** 51])),
        ];
    }

    /** $eps is 0.25, and $f so small that its square is 0. Only the sign is kept, which is exact in any precision. */
    private static function floatDivisions(): array
    {
        $divisors = [
            '$real * $real + $eps', '$real * $real + $f * $f', '$real + $eps', '$real * 0.5 + $eps',
            '$real * $real - $eps', 'sqrt(abs($real)) * $eps', 'max($real, $f * $f)', '$real >= 0.0 ? $real : 1.0',
            '$real > 0.0 ? $real * $f * $f : 1.0',
        ];
        $lines = fn (string $divisor) => ['$real = $at * 0.25;', "\$out[\$slot] = (int) (1.0 / ($divisor) > 0);"];
        return array_map(fn (string $divisor) => new self($lines($divisor), 1, -1), $divisors);
    }
}
