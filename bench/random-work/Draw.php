<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** The random choices of one case, and the row that they add up to. */
final class Draw
{
    /** About how many elements the largest array of the work has. */
    public readonly int $size;
    /** @var list<string> */
    private array $inputs = [];
    /** @var list<string> */
    private array $lines = [];
    private string $marks = '';

    /** @param array{int, int} $sizes the least and the greatest */
    public function __construct(private readonly string $name, int $seed, array $sizes, private readonly bool $onGpu)
    {
        mt_srand(crc32("$seed $name"));
        $this->size = $this->between(...$sizes);
    }

    /** Log-uniform, with both ends. */
    public function between(int $least, int $greatest): int
    {
        return (int) ($least * ((max($least, $greatest) + 1) / $least) ** (mt_rand() / (mt_getrandmax() + 1)));
    }

    /**
     * @template T
     * @param T ...$choices
     * @return T
     */
    public function oneOf(mixed ...$choices): mixed
    {
        return array_values($choices)[mt_rand(0, count($choices) - 1)];
    }

    /** NumPy emulates float16, so beating it there would show nothing. */
    public function floatType(bool $mayBeHalf = true): string
    {
        return $this->oneOf('float32', 'float32', 'float64', $mayBeHalf && $this->onGpu ? 'float16' : 'float32');
    }

    public function anyType(bool $mayBeHalf = true): string
    {
        return mt_rand(0, 2) > 0 ? $this->floatType($mayBeHalf) : $this->oneOf('uint8', 'int16', 'int32', 'int64');
    }

    /** A third of the lengths are powers of two. */
    public function length(int $least, int $greatest): int
    {
        $length = $this->between($least, $greatest);
        return mt_rand(0, 2) > 0 ? $length : max($least, 1 << (int) log($length, 2));
    }

    /** @return non-empty-list<int> of about $size elements, with no length under 2 */
    public function shape(int $leastAxes = 1, int $mostAxes = 4): array
    {
        [$shape, $left] = [[], $this->size];
        for ($axes = max($leastAxes, min($mostAxes, $this->oneOf(1, 2, 2, 2, 3, 3, 4))); $axes > 1; $axes--) {
            $shape[] = $length = $this->length(2, (int) sqrt($left));
            $left = intdiv($left, $length);
        }
        array_splice($shape, mt_rand(0, count($shape)), 0, [max(2, $left)]);
        /** @var non-empty-list<int> */
        return $shape;
    }

    /** @param non-empty-list<int> $shape */
    public function axis(array $shape): int
    {
        return mt_rand(0, count($shape) - 1);
    }

    /**
     * A new input in C order. Without a bound, ints span most of their dtype's positive range, up to 31 bits.
     *
     * @param non-empty-list<int> $shape
     */
    public function input(array $shape, string $dtype, ?int $bound = null): Term
    {
        $name = 'xyzuvw'[count($this->inputs)];
        $bound ??= ['uint8' => 256, 'int16' => 32768, 'int32' => 2 ** 31 - 1, 'int64' => 2 ** 31 - 1][$dtype] ?? null;
        $this->inputs[] = "$name=" . implode(',', $shape) . ":$dtype" . ($bound === null ? '' : "<$bound");
        return new Term($name, "\$$name");
    }

    /**
     * An array of that shape: half the time an input, and otherwise a view of one.
     *
     * @param non-empty-list<int> $shape
     */
    public function operand(array $shape, string $dtype, ?int $bound = null): Term
    {
        return mt_rand(0, 1) === 0 ? $this->input($shape, $dtype, $bound) : $this->view($shape, $dtype, $bound);
    }

    /** @param non-empty-list<int> $shape */
    public function view(array $shape, string $dtype, ?int $bound = null): Term
    {
        if (count($shape) > 1 && mt_rand(0, 1) === 0) {
            return $this->transposed($shape, $dtype, $bound);
        }
        [$whole, $slices] = $this->slices($shape);
        return $this->input($whole, $dtype, $bound)->into('{0}[{1}]', "{0}['{1}']", $slices);
    }

    /**
     * @param non-empty-list<int> $shape
     * @return array{non-empty-list<int>, string} a larger shape, and the slices that cut this one from it
     */
    public function slices(array $shape): array
    {
        [$axis, $slices] = [$this->axis($shape), array_fill(0, count($shape), ':')];
        [$step, $margin] = [mt_rand(2, 3), mt_rand(1, min(3, $shape[$axis]))];
        [$length, $slices[$axis]] = $this->oneOf(
            [$shape[$axis] * $step, "::$step"],
            [$shape[$axis] + $margin + 1, "$margin:-1"]
        );
        return [self::with($shape, $axis, $length), implode(', ', $slices)];
    }

    /**
     * An operand that broadcasts to the shape, and half the time has to.
     *
     * @param non-empty-list<int> $shape
     */
    public function partner(array $shape, string $dtype): Term
    {
        if (count($shape) === 1 || mt_rand(0, 1) === 0) {
            return $this->operand($shape, $dtype);
        }
        $axis = $this->axis($shape);
        $line = self::with(array_fill(0, count($shape), 1), $axis, $shape[$axis]);
        return $this->input($this->oneOf($line, self::with($shape, $axis, 1)), $dtype);
    }

    /**
     * @param non-empty-list<int> $shape
     * @return non-empty-list<int>
     */
    public static function with(array $shape, int $axis, int $length): array
    {
        return [...array_slice($shape, 0, $axis), $length, ...array_slice($shape, $axis + 1)];
    }

    /** Sets the row's tolerance. */
    public function within(float $share): void
    {
        $this->marks = " | within=$share";
    }

    /** Adds a line to the row. */
    public function line(string $word, Term $term): void
    {
        $this->lines[] = "$word $term->py";
    }

    public function text(Term $work): string
    {
        $head = "$this->name | " . implode(' ', $this->inputs) . $this->marks;
        return implode("\n", [$head, "py   $work->py", "php  $work->php", ...$this->lines]);
    }

    /** @param non-empty-list<int> $shape */
    private function transposed(array $shape, string $dtype, ?int $bound): Term
    {
        $order = array_keys($shape);
        while ($order === array_keys($shape)) {
            shuffle($order);
        }
        $stored = array_combine($order, $shape);
        ksort($stored);
        $input = $this->input(array_values($stored), $dtype, $bound);
        return $input->into('permute({0}, ({1}))', '{0}->transpose([{1}])', implode(', ', $order));
    }
}
