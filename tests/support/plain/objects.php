<?php

// Enums and objects: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

enum Size: int
{
    case Small = 1;
    case Large = 4;

    public const USUAL = self::Small;

    public static function of(float $litres): self
    {
        return $litres > 2 ? self::Large : self::USUAL;
    }

    public function next(): ?self
    {
        return $this === self::Small ? self::Large : null;
    }
}

enum Unit: string
{
    case Metre = 'm';
    case Foot = 'ft';
}

enum Light
{
    case Red;
    case Green;
    case Amber;
}

final class Pair
{
    public function __construct(public readonly mixed $first, public readonly mixed $second)
    {
    }
}

interface Shape
{
    public function area(): float;
}

abstract class Scaled implements Shape
{
    protected float $scale = 1;

    public function __construct(float $scale)
    {
        $this->scale *= $scale;
    }

    public function scaledBy(float $factor): static
    {
        $copy = clone $this;
        $copy->scale *= $factor;
        return $copy;
    }
}

final class Disc extends Scaled
{
    public function area(): float
    {
        return M_PI * $this->scale ** 2;
    }
}

final class Box extends Scaled
{
    public function __construct(private readonly int $sides = 4)
    {
        parent::__construct(2);
    }

    public function area(): float
    {
        return $this->sides * $this->scale;
    }
}

final class Money
{
    public function __construct(public readonly int $cents, public readonly Unit $unit = Unit::Metre)
    {
        if ($cents < 0) {
            throw new \DomainException("$cents is below 0");
        }
    }

    public static function zero(): self
    {
        return new self(0);
    }

    public function plus(self $other): self
    {
        return new self($this->cents + $other->cents, $this->unit);
    }

    /** @param list<int> $shares */
    public function split(array $shares): array
    {
        return array_map(fn (int $share) => new self(intdiv($this->cents * $share, array_sum($shares))), $shares);
    }
}

final class Mean
{
    public int $count = 0;
    public float $sum = 0.0;
    /** @var list<float> */
    public array $seen = [];

    public function add(float $value): void
    {
        $this->count++;
        $this->sum += $value;
        $this->seen[] = $value;
    }

    public function __invoke(float $x): float
    {
        return $x - $this->sum;
    }
}

final class Overdrawn extends \RuntimeException
{
    public static function by(int $cents): self
    {
        return new self("Overdrawn by $cents", 7);
    }
}

final class Span
{
    public function __construct(public Money $from, public ?Money $to = null)
    {
    }
}

$shapes = [new Disc(1.5), new Box(), new Box(6), new Disc(3)];
$sizes = [Size::Large, Size::Small, Size::Large];
$unit = Unit::Foot;
$curve = 'tanh';
$start = new Money(5);
$mean = new Mean();
$mean->add(2.5);

return [
    'methods of an enum' => [fn (float $litres) => Size::of($litres)->next()?->value ?? -1, floats(0, 4)],
    'from()' => [fn (int $n) => Size::from($n)->value * 2 + strlen(Size::from($n)->name), ints(0, 4)],
    'cases()' => [
        function (int $n) {
            foreach (Size::cases() as $i => $size) {
                if ($size->value >= $n) {
                    return $i;
                }
            }
            return Light::cases()[$n % 3] === Light::Amber ? 7 : array_sum(array_column(Size::cases(), 'value'));
        },
        ints(0, 9),
    ],
    'a state machine' => [
        function (int $bits) {
            [$light, $stops] = [Light::Red, 0];
            for ($i = 0; $i < 9; $i++) {
                $light = match ($light) {
                    Light::Red => Light::Green,
                    Light::Green => $bits >> $i & 1 ? Light::Amber : $light,
                    Light::Amber => Light::Red,
                };
                $stops += $light == Light::Red ? 1 : 0;
            }
            return 2 * $stops + (int) in_array($light, [Light::Red, Light::Amber], true);
        },
        ints(0, 511),
    ],
    'captured cases' => [
        fn (int $i) => $sizes[$i]->value * ($unit === Unit::Foot ? 3 : 1) + strlen($unit->value)
            + (Unit::tryFrom($i ? 'ft' : 'yd') instanceof Unit ? 100 : 0),
        ints(0, 2),
    ],
    'a sum of objects' => [
        function (int $n) use ($start) {
            $total = $start;
            for ($i = 0; $i < $n; $i++) {
                $total = $total->plus(new Money(cents: $i * $i))->plus(Money::zero());
            }
            return $total->cents;
        },
        ints(0, 9),
    ],
    'a constructor that throws' => [fn (int $n) => (new Money($n))->cents, ints(-3, 3)],
    'an exception from a method' => [fn (int $n) => $n < 0 ? throw Overdrawn::by(-$n) : $n, ints(-3, 3)],
    'lists of objects' => [
        fn (int $n) => array_reduce(
            (new Money($n))->split([1, 2, $n]),
            fn (Money $a, Money $b) => $a->plus($b),
            $start
        )->cents,
        ints(0, 99),
    ],
    'captured objects of two classes' => [
        fn (int $i, float $x) => $shapes[$i]->scaledBy($x)->area() + ($shapes[$i] instanceof Box ? 1 : 0)
            + array_sum(array_map(fn (Shape $shape) => $shape->area(), $shapes)),
        ints(0, 3),
        floats(0, 3),
    ],
    'a class that is chosen' => [fn (float $x) => ($x > 0 ? new Disc($x) : new Box())->scaledBy(2)->area(),
        floats(-3, 3)],
    'objects that change' => [
        function (float $x) {
            [$all, $large] = [new Mean(), new Mean()];
            for ($i = 0; $i < 6; $i++) {
                $all->add($x * $i);
                $x * $i > 3 && $large->add($i);
            }
            $copy = clone $all;
            $copy->sum = 1;
            return [$all->sum / $all->count, $large(1.0), count($large->seen), $copy->sum];
        },
        floats(-3, 3),
    ],
    'objects in objects' => [
        function (int $n) {
            $span = new Span(new Money($n));
            if ($n % 2) {
                $span->to = $span->from->plus($span->from);
            }
            return ($span->to->cents ?? -1) + (isset($span->to) ? 100 : 0);
        },
        ints(0, 9),
    ],
    'an object as the result' => [
        function (float $x) {
            return new Disc($x);
        },
        floats(-3, 3),
    ],
    'an invokable object' => [$mean, floats(-3, 3)],
    'a method as the callback' => [[$shapes[0], 'scaledBy'], floats(-3, 3)],
    'names of functions and methods' => [
        fn (float $x) => $curve($x) + array_map([Size::class, 'of'], [$x])[0]->value,
        floats(-3, 3),
    ],
    'the name of a function' => ['atan2', floats(-3, 3), floats(-3, 3)],
    'a built-in with any number of arguments' => [max(...), ints(0, 9), ints(0, 9), ints(0, 9)],
    'a built-in that throws' => ['intdiv', ints(0, 9), ints(0, 2)],
    'comparisons' => [
        function (int $n): array {
            $one = new Pair($n, $n > 1 ? Size::Large : Size::Small);
            $other = new Pair(new Pair(1, Size::Small), 'a');
            return [new Pair($one, 'a') == $other, new Pair($n, 1) < new Pair(1, 2), $one == Size::Large,
                get_class($n > 0 ? $one : Size::Small) === $other::class];
        },
        range(-1, 2),
    ],
];
