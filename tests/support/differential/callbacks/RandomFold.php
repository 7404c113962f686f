<?php

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\DType;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/**
 * A callback for reduce(), with elements and starts for which every step is exact. Its statements change the carry $c
 * in forms that may run in parallel, and in others that look much like those.
 */
final class RandomFold
{
    /** TERM and TEST are of the element. Those of a row are of one operation, so they can be combined. */
    private const OF_NUMBERS = [
        ['$c = $c + TERM;', '$c -= TERM;', '$c = TERM + ($c - TERM);', 'for ($j = 0; $j < $k; $j++) { $c += TERM; }'],
        ['$c *= TEST ? -1 : 1;', '$c = ($x == 7 ? 2 : 1) * $c;'],
        ['$c = max($c, TERM);', '$c = max(TERM, $c);', '$v = TERM; $c = $v > $c ? $v : $c;',
            '$v = TERM; if (TEST && $c < $v) { $c = $v; }', '$v = TERM; if (!($v <= $c) && TEST) { return $v; }'],
        ['$c = min($c, TERM, TERM);', '$v = TERM; $c = $c <= $v ? $c : $v;', '$v = TERM; if ($v < $c) { $c = $v; }'],
    ];
    private const OF_INTS = [
        ['$c ^= TERM;', '$c = TERM ^ $c;'], ['$c |= TERM;'], ['$c &= TERM | ~8;', '$c &= ~(TERM);'],
    ];
    private const OF_BOOLS = [
        ['$c = $c && ($x != 7 || TEST);', '$c = $x != 7 && $c;', 'if ($x == 7) { return false; }'],
        ['$c = $c || $x == 7;', '$c = $x == 7 && TEST || $c;', 'if (!$c) { $c = $x == 7; }'],
        ['$c = ($c xor TEST);', '$c = $c !== TEST;'],
    ];
    private const NEAR_NUMBERS = [
        '$c = TERM - $c;', '$c = TEST ? TERM : $c;', '$c = $c > 20 ? $c - 30 : $c + TERM;', '$c = -$c;',
        '$v = TERM; $c = $v > $c ? $v + 1 : $c;', '$v = TERM; $c = $v > $c ? $c : TERM;', '$c = abs($c) - TERM;',
        '$v = TERM; $c = $v > $c ? $v : $c - 1;', '$c = $c + $c - $c + TERM;', '$c = max(0, $c + TERM);',
        '$v = TERM; if ($v > $c) { return $v; } if ($x == 7) { throw new \RuntimeException("seven"); }',
        '$c = $c == 0 ? TERM : $c;', '$v = TERM; if (TEST || $v > $c) { $c = $v; }',
    ];
    private const NEAR_INTS = [
        '$c = ($c * 31 + TERM) % 1000003;', '$c = ($c << 1 & 0xffff) ^ TERM;', '$c = ~$c & TERM;',
        '$c = $c * 3 + TERM;',
        '$c += intdiv(100, $x - 7);',
    ];
    private const NEAR_BOOLS = [
        '$c = !$c && TEST;', '$c = $c ? TEST : TEST;', '$c = TEST ? !$c : true;', '$c = $c == TEST;',
    ];
    private const ASSOCIATIVE = ['$c = $x != 0 ? $x : $c;', '$c = $c != 0 ? $c : $x;', '$c = $c + $x + 1;', '$c = $x;'];

    public readonly string $code;
    public readonly int $dtype;
    public readonly bool $associative;
    public readonly bool $scans;
    private readonly Kind $carry;

    public function __construct(private readonly bool $doubles)
    {
        $this->carry = pick([Kind::Int, Kind::Int, Kind::Float, Kind::Float, Kind::Bool]);
        $floats = [DType::float32, $doubles ? DType::float64 : DType::float32];
        $this->dtype = pick($this->carry === Kind::Float ? $floats : [DType::int64, DType::int64, DType::int8]);
        $this->associative = $this->carry !== Kind::Bool && chance(0.15);
        $this->scans = chance(0.6);
        $isInt = $this->carry === Kind::Int;
        [$families, $near] = $this->carry === Kind::Bool
            ? [self::OF_BOOLS, self::NEAR_BOOLS]
            : [
                [...self::OF_NUMBERS, ...($isInt ? self::OF_INTS : [])],
                [...self::NEAR_NUMBERS, ...($isInt ? self::NEAR_INTS : [])],
            ];
        $family = pick($families);
        $statement = fn () => sprintf(pick(['%s', '%s', 'if (TEST) { %s }']), match (weighted([14, 3, 1])) {
            0 => pick($family),
            1 => pick($near),
            2 => pick(pick($families)),
        });
        $body = $this->associative ? pick(self::ASSOCIATIVE) : implode(' ', listOf(pick([1, 1, 2, 3]), $statement));
        $body = preg_replace_callback('/TERM|TEST/', fn ($match) => pick($match[0] === 'TERM'
            ? ['$x', '$x', '($x * $x)', '($x - $k)', 'abs($x)', '($x < 0 ? $k : $x * 2)']
            : ['($x > 0)', '($x != $k)', '($x < -90)', '($x > -50 && $x < 60)']), $body);
        $this->code = "\$k = 3;\nreturn function (\$c, \$x) use (\$k) { $body return \$c; };";
    }

    /** A 7 is rare, since several forms single it out. */
    public function elements(int $length): array
    {
        $hasNan = $this->carry === Kind::Float && chance(0.1);
        return listOf($length, function () use ($length, $hasNan) {
            $number = mt_rand(0, $length) === 0 ? 7 : (($any = mt_rand(-99, 99)) === 7 ? 0 : $any);
            return $this->carry !== Kind::Float
                ? $number
                : ($hasNan && mt_rand(0, $length) < 2 ? NAN : (float) $number);
        });
    }

    public function start(): int|float|bool
    {
        return match ($this->carry) {
            Kind::Bool => chance(0.5),
            Kind::Int => pick([0, 1, -1, 100, -12345]),
            default => pick([0, 1, 0.0, 0.5, -1000.0]),
        };
    }

    /** @return list<int|float|bool>|string the carry after each element, or the class of the error */
    public function carries(\Closure $callback, array $elements, int|float|bool $carry): array|string
    {
        // A float32 array's scan is float32, and without float64 so is each step.
        $limit = $this->doubles && !($this->scans && $this->dtype === DType::float32) ? 2 ** 50 : 2 ** 22;
        $carries = [];
        foreach ($elements as $element) {
            try {
                $carries[] = $carry = $callback($carry, $element);
            } catch (\DivisionByZeroError | \RuntimeException $error) {
                return $error::class;
            }
            if (!is_bool($carry) && abs($carry) > ($this->carry === Kind::Int ? 2 ** 55 : $limit)) {
                throw new Unspecified('inexact, or near an overflow');
            }
        }
        return $carries;
    }
}
