<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\pick;

/** A float expression of a float32 $x, a wide int $time, a uint8 $byte and PHP's own numbers, with its model. */
final class MixedExpression
{
    private const LITERAL = 0;
    private const WEAK = 1;
    private const SINGLE = 2;
    private const DOUBLE = 3;

    /** @param \Closure(array): float $value from the three elements */
    private function __construct(
        public readonly string $code,
        private readonly int $precision,
        private readonly \Closure $value,
    ) {
    }

    public static function single(float $number): float
    {
        return unpack('g', pack('g', $number))[1];
    }

    public static function random(int $depth): self
    {
        if ($depth <= 0) {
            return self::leaf();
        }
        [$a, $b] = [self::random($depth - 1), self::random(mt_rand(0, $depth - 1))];
        $digits = mt_rand(-2, 4);
        return match (mt_rand(0, 10)) {
            0, 1 => self::of('(%s + %s)', fn ($a, $b) => $a + $b, $a, $b),
            2, 3 => self::of('(%s - %s)', fn ($a, $b) => $a - $b, $a, $b),
            4 => self::of('(%s * %s)', fn ($a, $b) => $a * $b, $a, self::leaf()),
            5 => self::of('max(%s, %s)', max(...), $a, $b),
            6 => self::of("round(%s, $digits)", fn ($a) => round($a, $digits), $a),
            7 => self::of('abs(%s / 4)', fn ($a) => abs($a / 4), $a),
            8 => self::choice($a, $b),
            9 => self::of('[%s, %s][$byte & 1]', fn ($a, $b, $row) => $row[2] & 1 ? $b : $a, $a, $b),
            10 => self::loop($a, $b),
        };
    }

    /** What map() gives for those elements. */
    public function result(int|float ...$row): float
    {
        $value = ($this->value)($row);
        return $this->precision === self::LITERAL ? self::single($value) : $value;
    }

    private static function leaf(): self
    {
        return pick([
            new self('$x', self::SINGLE, fn ($row) => $row[0]),
            new self('$x', self::SINGLE, fn ($row) => $row[0]),
            new self('((float) $time)', self::DOUBLE, fn ($row) => (float) $row[1]),
            new self('($byte / 255 + 0.0)', self::WEAK, fn ($row) => $row[2] / 255 + 0.0),
            new self('((int) $x * 0.1)', self::WEAK, fn ($row) => (int) $row[0] * 0.1),
            new self('($late - $early)', self::WEAK, fn () => 10.25),
            new self('$early', self::WEAK, fn () => 1700000000.25),
            new self('1.15', self::LITERAL, fn () => 1.15),
        ]);
    }

    /** The operation gets its operands, and then the elements. */
    private static function of(string $format, \Closure $operation, self ...$operands): self
    {
        $precision = max(array_map(fn (self $each) => $each->precision, $operands));
        $fit = $precision === self::SINGLE ? self::single(...) : fn ($number) => $number;
        $takesRow = (new \ReflectionFunction($operation))->getNumberOfRequiredParameters() > count($operands);
        return new self(
            sprintf($format, ...array_column($operands, 'code')),
            $precision,
            fn ($row) => $fit($operation(
                ...array_map(fn (self $each) => $fit(($each->value)($row)), $operands),
                ...($takesRow ? [$row] : []),
            )),
        );
    }

    private static function choice(self $a, self $b): self
    {
        return self::of('($x > 0 ? %s : %s)', fn ($a, $b, $row) => $row[0] > 0 ? $a : $b, $a, $b);
    }

    private static function loop(self $start, self $term): self
    {
        $format = '(function (float $sum, float $term, int $rounds): float { '
            . 'while ($rounds-- > 0) { $sum += $term; } return $sum; })(%s, %s, $byte & 3)';
        $isSingle = max($start->precision, $term->precision) === self::SINGLE;
        return self::of($format, function ($sum, $term, $row) use ($isSingle) {
            for ($rounds = $row[2] & 3; $rounds > 0; $rounds--) {
                $sum = $isSingle ? self::single($sum + $term) : $sum + $term;
            }
            return $sum;
        }, $start, $term);
    }
}
