<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\pick;

/** A use of $at that the compiler treats one way between two limits, and must treat another way beyond them. */
final class Sink
{
    /** Of the arrays that probes index. */
    public const LENGTH = 300;
    public const TABLE_LENGTH = 24;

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
        ])], 0, self::LENGTH - 1);
    }

    public static function any(Setting $setting): self
    {
        $last = self::LENGTH - 1;
        $result = fn (string $value, int $least, int $most) => new self(["\$out[\$slot] = $value;"], $least, $most);
        $bits = pick([31, 31, 31, 32, 63, 63]);
        [$least, $most] = [-1 << $bits, ~(-1 << $bits)];
        return match (weighted([4, 5, 2, 2, 8, 4, 3, 3])) {
            0 => self::index(),
            1 => pick([
                $result('$list[$at]', 0, $last),
                $result('ord($text[$at])', -self::LENGTH, $last),
                $result('$ints[$at] ?? -1', 0, $last),
                $result('(int) isset($list[$at])', 0, $last),
                $result('$ints[floor(@dividend($at) / 2)]', 0, 2 * $last + 1),
                $result('(int) $table[$at][$n]', 0, self::TABLE_LENGTH - 1),
                $result('(int) $table[$n][$at]', 0, self::TABLE_LENGTH - 1),
                $result('array_fill(0, 40, $slot)[$at]', 0, 39),
                $result('PRIMES__ID__[$at]', 0, 4),
            ]),
            2 => new self([
                'if (' . pick(['$at < count($hits)', '$at <= count($hits)', '$at >= -1 && count($hits) > $at']) . ') {',
                '$hits[$at] = 7;',
                '}',
            ], 0, $last),
            3 => new self(['$short[$slot] = $at;'], ...INT_RANGES[$setting->dtypes['short']]),
            4 => pick([
                $result('$at', $least, $most),
                $result('$at >> 1', $least, $most),
                $result('(int) ($at > 0)', $least, $most),
                $result('max($at, $n)', $least, $most),
                $result('@(-$at)', $least + 1, $most),
                $result('@(abs($at))', $least + 1, $most),
                $result('@($at + 1)', $least, $most - 1),
                $result('@($at - 1)', $least + 1, $most),
                $result('@($at * 4)', $least >> 2, $most >> 2),
                $result('$at << 3', $least >> 3, $most >> 3),
                $result('intdiv($at, -1)', $least + 1, $most),
                $result('$at % ($slot % 2 * 4 - 1)', $least + 1, $most),
                $result('@($at * $at)', -(int) sqrt($most), (int) sqrt($most)),
                $result('@($at ** 3)', -(int) ($most ** (1 / 3) - 1e-6), (int) ($most ** (1 / 3) - 1e-6)),
            ]),
            5 => pick([
                $result('intdiv(1000, $at)', 1, -1),
                $result('1000 % $at', 1, -1),
                $result('(int) floor(1000 / @dividend($at))', 1, -1),
                $result('(int) (1.0 / $at > 0)', 1, -1),
                // A dividend that is not negative may be divided as unsigned.
                $result('intdiv($at, $stride) ^ $at % 4', 0, $most),
                $result('(int) floor(@dividend($at) / $stride)', 0, pick([2 ** 24, 2 ** 31 - 1, 2 ** 51])),
            ]),
            6 => pick([
                $result('$slot << $at', 0, pick([24, 31, 63])),
                $result('-$slot >> $at', 0, pick([31, 63])),
                $result('$big >> $at', 0, pick([31, 63])),
                $result('@(($slot % 3) ** $at)', 0, pick([30, 62])),
            ]),
            7 => self::floatDivisor(),
        };
    }

    /** Only whether it throws, and the sign, are kept: those are exact in any precision. */
    private static function floatDivisor(): self
    {
        $divisor = pick([
            '$real * $real + $eps', 'abs($real) + $eps', 'sqrt($real * $real + $eps * $eps)', 'max($real, $eps)',
            '$real * $eps', '$real + abs($eps)', '$real * $real - 0.25', '($real > 0.0 ? $real * $eps * $eps : 1.0)',
            '($real >= 0.0 ? $real : 1.0)', '$real ** 2 + $eps', '$real * $floats[$slot] + 1.0',
        ]);
        $real = pick(['$real = (float) $at;', '$real = $at * 0.5;', '$real = $floats[$slot];']);
        return new self([$real, "\$out[\$slot] = (int) (1.0 / ($divisor) > 0);"], 1, -1);
    }
}
