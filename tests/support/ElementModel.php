<?php

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DType, Grid, HostBuffer, Kernel, Program};

require_once __DIR__ . '/arrays.php';
require_once __DIR__ . '/fuzz/dice.php';

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** Takes an array and a PHP list through the same random steps, in which single elements meet work on whole arrays. */
final class ElementModel
{
    private const WIDTH = 50;
    /** The int64 elements in a page of the host's copy. */
    private const PAGE = 8192;

    private DeviceArray $array;
    private array $list;
    private readonly Kernel $add;
    private readonly Kernel $copy;
    /** What $copy writes. */
    private readonly DeviceArray $copied;
    /** @var list<array{DeviceArray, int}> lazy readers of the array, and the sums that they must have */
    private array $readers = [];

    /** @param int $count a multiple of WIDTH */
    public function __construct(private readonly int $count)
    {
        $program = Program::fromSource(queue()->getContext(), <<<'CL'
            kernel void add(global long* to) { to[get_global_id(0)] += 1; }
            kernel void copy(global const long* from, global long* to)
            {
                to[get_global_id(0)] = from[get_global_id(0)];
            }
            CL);
        [$this->add, $this->copy] = [$program->kernel('add'), $program->kernel('copy')];
        $this->copied = DeviceArray::zeros($count, DType::int64);
        $this->renew(DeviceArray::arange($count), range(0, $count - 1));
    }

    /** Throws at the first wrong value. */
    public function step(): void
    {
        pick([$this->read(...), $this->read(...), $this->write(...), $this->write(...), $this->wholeArray(...)])();
    }

    /** Most lie at the edge of a page. */
    private function place(): int
    {
        $edge = self::PAGE * mt_rand(0, intdiv($this->count, self::PAGE)) + mt_rand(-2, 1);
        return chance(0.3) ? mt_rand(0, $this->count - 1) : ($edge + $this->count) % $this->count;
    }

    /** @return array{DeviceArray, int} a view, and the index in it of the element at $place */
    private function route(int $place): array
    {
        [$row, $column] = [intdiv($place, self::WIDTH), $place % self::WIDTH];
        return match (mt_rand(0, 6)) {
            0, 1 => [$this->array, $place],
            2 => [$this->array, $place - $this->count],
            3 => [$this->array->reshape([-1, self::WIDTH])[$row], $column],
            4 => [$this->array->reshape([-1, self::WIDTH])->transpose()[$column], $row],
            5 => [$this->array['::-1'], $this->count - 1 - $place],
            6 => [$this->array[$place % 3 . '::3'], intdiv($place, 3)],
        };
    }

    private function read(): void
    {
        [$view, $index] = $this->route($place = $this->place());
        self::check("element $place", $view[$index], $this->list[$place]);
    }

    private function write(): void
    {
        [$view, $index] = $this->route($place = $this->place());
        if (chance(0.5)) {
            $view[$index] = $this->list[$place] = mt_rand(-999, 999);
        } else {
            $view[$index] += 3;
            $this->list[$place] += 3;
        }
    }

    private function wholeArray(): void
    {
        [$array, $place, $value] = [$this->array, $this->place(), mt_rand(-999, 999)];
        $length = min(pick([1, 5, 2 * self::PAGE]), $this->count - $place);
        $slice = "$place:" . $place + $length;
        $sum = array_sum($this->list);
        $raised = fn () => array_map(fn (int $x) => $x + 1, $this->list);
        switch (mt_rand(0, 13)) {
            case 0:
                self::check('the sum', $array->sum(), $sum);
                break;
            case 1:
                self::check('a slice', $array[$slice]->toArray(), array_slice($this->list, $place, $length));
                break;
            case 2:
                self::check('foreach', [...$array[$slice]], array_slice($this->list, $place, $length));
                break;
            case 3:
                $this->readers[] = [$array + 1, $sum + $this->count];
                break;
            case 4:
                foreach (array_splice($this->readers, 0) as [$reader, $expected]) {
                    self::check('a lazy reader', $reader->sum(), $expected);
                }
                break;
            case 5:
                $array[$slice] = $value;
                array_splice($this->list, $place, $length, array_fill(0, $length, $value));
                break;
            case 6:
                $array[arrayOf([$place, 0])] = $this->list[$place] = $this->list[0] = $value;
                break;
            case 7:
                $this->copy->run(queue(), $this->count);
                self::check('what a bound kernel reads', $this->copied->toArray(), $this->list);
                break;
            case 8:
                $this->add->run(queue(), $this->count, [$array]);
                $this->list = $raised();
                break;
            case 9:
                (new ClosureKernel(fn (array &$all) => $all[Grid::index()] += 1))->run(queue(), $this->count, [$array]);
                $this->list = $raised();
                break;
            case 10:
                $buffer = $array->buffer();
                self::check('its Buffer', $buffer->toArray(queue()), $this->list);
                self::check('an element while it is shared', $array[$place], $this->list[$place]);
                $buffer->write(queue(), HostBuffer::fromArray([$value], DType::int64), 8, 8 * $place);
                $this->list[$place] = $value;
                break;
            case 11:
                self::check('a copy on another queue', $array->to(otherQueue())->toArray(), $this->list);
                break;
            default:
                // A new array, which no Buffer or Kernel can write.
                chance(0.5) ? $this->renew($array + 1, $raised()) : $this->renew(arrayOf($this->list), $this->list);
        }
    }

    private function renew(DeviceArray $array, array $list): void
    {
        [$this->array, $this->list] = [$array, $list];
        $this->copy->setArgs($array, $this->copied);
    }

    private static function check(string $what, mixed $actual, mixed $expected): void
    {
        if ($actual !== $expected) {
            throw new UnexpectedValueException("$what is wrong" . (is_int($actual) ? ": $actual for $expected" : ''));
        }
    }
}
