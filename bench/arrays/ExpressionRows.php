<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{DeviceArray, DType};

/** The rows of elementwise work, sums and random numbers. */
final class ExpressionRows
{
    private const SMALL = 1024;

    /** @return array<string, ArrayRow> */
    public static function all(int $size): array
    {
        [$a, $b, $c] = array_map(fn (int $seed): Input => new Input([$size], $seed), [1, 2, 3]);
        return [
            'chain' => new ArrayRow(
                '`sqrt(a*a + b*b) * c + 1`',
                [$a, $b, $c],
                bytes: 16 * $size,
                work: self::chain(...),
                loop: Loops::chain(...),
                check: Check::elementwise(Loops::chain(...)),
            ),
            'small' => new ArrayRow(
                'the same on 1,024 elements',
                array_map(fn (int $seed): Input => new Input([self::SMALL], $seed), [1, 2, 3]),
                bytes: 16 * self::SMALL,
                work: self::chain(...),
                loop: Loops::chain(...),
                check: Check::elementwise(Loops::chain(...)),
                calls: 500,
                gpuOnly: true,
            ),
            'price' => new ArrayRow(
                'option price',
                [$a, $b, $c],
                bytes: 16 * $size,
                work: self::price(...),
                loop: Loops::price(...),
                check: Check::elementwise(Loops::price(...)),
            ),
            'sum' => new ArrayRow(
                'sum',
                [$a],
                bytes: 4 * $size,
                work: fn (DeviceArray $a) => $a->sum(),
                loop: Loops::sum(...),
                check: Check::total(array_sum(...)),
            ),
            'distance' => new ArrayRow(
                'sum of `(a - b) ** 2`',
                [$a, $b],
                bytes: 8 * $size,
                work: fn (DeviceArray $a, DeviceArray $b) => $a->sub($b)->pow(2)->sum(),
                loop: Loops::distance(...),
                check: Check::total(Loops::distance(...)),
            ),
            'normal' => new ArrayRow(
                'normal random numbers',
                [],
                bytes: 4 * $size,
                work: fn () => DeviceArray::normal($size, dtype: DType::float32),
                loop: fn () => Loops::normal($size),
                check: Check::normal($size),
            ),
        ];
    }

    private static function chain(DeviceArray $a, DeviceArray $b, DeviceArray $c): DeviceArray
    {
        return $a->mul($a)->add($b->mul($b))->sqrt()->mul($c)->add(1.0);
    }

    /** Black and Scholes's call price, with tanh in place of the normal distribution function. */
    private static function price(DeviceArray $spot, DeviceArray $strike, DeviceArray $years): DeviceArray
    {
        $share = fn (DeviceArray $d): DeviceArray => $d->mul(0.8)->tanh()->mul(0.5)->add(0.5);
        $d1 = $spot->div($strike)->log()->add($years->mul(0.065))->div($years->sqrt()->mul(0.3));
        $d2 = $d1->sub($years->sqrt()->mul(0.3));
        return $spot->mul($share($d1))->sub($strike->mul($years->mul(-0.02)->exp())->mul($share($d2)));
    }
}
