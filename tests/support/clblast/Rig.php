<?php

namespace Tests\CLBlast;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer};
use Rindow\OpenCL\CLBlast\Blas;

/** Makes seeded operands of one dtype, calls routines, and compares the device's memory with the model. */
final class Rig
{
    public int $agreed = 0;
    public readonly bool $complex;
    public readonly CommandQueue $queue;
    private static ?CommandQueue $sharedQueue = null;

    public function __construct(public readonly int $dtype)
    {
        mt_srand(5);
        $this->complex = $dtype === DType::complex64 || $dtype === DType::complex128;
        $this->queue = self::$sharedQueue ??= new CommandQueue(Context::create());
    }

    /** Every way to pick one value from each list. */
    public static function combinations(array $first, array ...$rest): iterable
    {
        foreach ($first as $value) {
            foreach ($rest === [] ? [[]] : self::combinations(...$rest) as $others) {
                yield [$value, ...$others];
            }
        }
    }

    /** Small whole parts, so that sums of products are exact. */
    public function number(): Complex
    {
        $part = fn () => mt_rand(1, 4) * (mt_rand(0, 1) ?: -1);
        return new Complex($part(), $this->complex ? $part() : 0);
    }

    /** With $gaps it has an offset and an increment above 1. */
    public function vector(int $length, bool $gaps): Operand
    {
        return $this->matrix(Blas::RowMajor, $length, 1, $gaps);
    }

    /** Contiguous elements after an offset. */
    public function block(int $length): Operand
    {
        $block = $this->vector($length + 3, false);
        $block->offset = 3;
        return $block;
    }

    /** op(it) is $rows by $columns. Its Buffer ends with its last element, or $spare elements later. */
    public function matrix(
        int $order,
        int $rows,
        int $columns,
        bool $gaps = true,
        int $trans = Blas::NoTrans,
        int $spare = 0
    ): Operand {
        $byRows = ($order === Blas::RowMajor) === ($trans === Blas::NoTrans);
        [$lines, $length] = $byRows ? [$rows, $columns] : [$columns, $rows];
        [$offset, $step] = $gaps ? [mt_rand(1, 5), $length + mt_rand(1, 3)] : [0, $length];
        $size = $offset + ($lines - 1) * $step + $length + $spare;
        return $this->upload(new Operand(array_map($this->number(...), range(1, $size)), $offset, $step, $order));
    }

    public function upload(Operand $operand): Operand
    {
        $operand->buffer = Buffer::fromString(
            $this->queue->getContext(),
            $this->host($operand->model)->dump(),
            $this->dtype
        );
        return $operand;
    }

    public function host(array $numbers): HostBuffer
    {
        return HostBuffer::fromArray(array_map($this->scalar(...), $numbers), $this->dtype);
    }

    /** Calls a routine of Blas or Math, and waits for its one event. An Operand stands for its three arguments. */
    public function call(string $routine, mixed ...$arguments): void
    {
        $flat = array_merge(...array_map(fn ($argument) => match (true) {
            $argument instanceof Operand => $argument->arguments(),
            $argument instanceof Complex => [$this->scalar($argument)],
            default => [$argument],
        }, $arguments));
        $events = new EventList();
        ownerOf($routine)->$routine(...[...$flat, $this->queue, $events]);
        $this->expect(count($events) === 1, "$routine gave " . count($events) . ' events');
        $events->wait();
    }

    public function compare(Operand ...$operands): void
    {
        foreach ($operands as $operand) {
            foreach ($operand->buffer->toArray($this->queue) as $i => $value) {
                if (!$operand->model[$i]->isNear(new Complex(...(array) $value))) {
                    $this->expect(false, "element $i is " . print_r([$value, 'and not' => $operand->model[$i]], true));
                }
                $this->agreed++;
            }
        }
    }

    public function expect(bool $holds, string $otherwise): void
    {
        if (!$holds) {
            throw new \UnexpectedValueException("dtype $this->dtype, after $this->agreed good elements: $otherwise");
        }
    }

    private function scalar(Complex $number): Complex|float
    {
        return $this->complex ? $number : $number->real;
    }
}
