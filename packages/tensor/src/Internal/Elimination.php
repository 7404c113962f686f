<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;
use Tensor\Matrix;

/**
 * Operations on the rows of a copy of a matrix, each rounded as PHP's own arithmetic would round it.
 *
 * @internal
 */
final class Elimination
{
    public int $swaps = 0;
    private DeviceArray $rows;

    public function __construct(Matrix $a)
    {
        $this->rows = $a->deviceArray()->copy();
    }

    /** No operation may follow. */
    public function result(): Matrix
    {
        return Matrix::of($this->rows);
    }

    /** The elements of a column from that row down. */
    public function below(int $row, int $column): DeviceArray
    {
        return $this->rows["$row:, $column"];
    }

    public function at(int $row, int $column): float
    {
        /** @var float */
        return $this->rows["$row, $column"];
    }

    public function swap(int $row, int $other): void
    {
        if ($row !== $other) {
            $this->rows[[$row, $other]] = $this->rows[[$other, $row]];
            ++$this->swaps;
        }
    }

    /** Makes zeros below a diagonal element, and leaves its row as it is. */
    public function clearBelow(int $pivot): void
    {
        $next = $pivot + 1;
        $factors = $this->rows["$next:, $pivot:$next"]->div($this->at($pivot, $pivot));
        $rest = "$next:, $next:";
        $this->rows[$rest] = $this->rows[$rest]->sub($factors->mul($this->rows["$pivot, $next:"]));
        $this->rows["$next:, $pivot"] = 0.0;
    }

    /** Scales a row so that it has 1 in that column, and makes zeros there in the slice $others of the rows. */
    public function pivot(int $row, int $column, string $others): void
    {
        $this->rows[$row] = $this->rows[$row]->div($this->at($row, $column));
        $factors = $this->rows["$others, $column, None"];
        $this->rows[$others] = $this->rows[$others]->sub($factors->mul($this->rows[$row]));
    }
}
