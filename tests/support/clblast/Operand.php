<?php

namespace Tests\CLBlast;

use Rindow\OpenCL\Buffer;
use Rindow\OpenCL\CLBlast\Blas;

/** A vector or a matrix in a Buffer, and the model of that whole Buffer, gaps included. */
final class Operand
{
    public Buffer $buffer;

    /** $step is the increment or the leading dimension. A vector is one column in row-major order. */
    public function __construct(
        public array $model,
        public int $offset,
        public readonly int $step,
        private readonly int $order
    ) {
    }

    /** The Buffer, offset and step, as a routine takes them. */
    public function arguments(): array
    {
        return [$this->buffer, $this->offset, $this->step];
    }

    /** An element of op(this). */
    public function at(int $row, int $column = 0, int $trans = Blas::NoTrans): Complex
    {
        return match ($trans) {
            Blas::NoTrans => $this->model[$this->index($row, $column)],
            Blas::Trans => $this->at($column, $row),
            Blas::ConjTrans => $this->at($column, $row)->conjugate(),
        };
    }

    /** Sets each element of the model to $value($row, $column), which sees the old ones. Null leaves an element. */
    public function update(int $rows, int $columns, callable $value): void
    {
        $updated = $this->model;
        for ($row = 0; $row < $rows; $row++) {
            for ($column = 0; $column < $columns; $column++) {
                $updated[$this->index($row, $column)] = $value($row, $column) ?? $this->at($row, $column);
            }
        }
        $this->model = $updated;
    }

    private function index(int $row, int $column): int
    {
        [$line, $place] = $this->order === Blas::RowMajor ? [$row, $column] : [$column, $row];
        return $this->offset + $line * $this->step + $place;
    }
}
