<?php

declare(strict_types=1);

namespace Tensor\Reductions;

use Tensor\Exceptions\RuntimeException;
use Tensor\Internal\Check;
use Tensor\Internal\Elimination;
use Tensor\Matrix;

/** A row echelon form, and how many swaps of rows led to it. */
class REF
{
    public function __construct(protected Matrix $a, protected int $swaps)
    {
        Check::atLeast('$swaps', 0, $swaps);
    }

    /** @return self */
    public static function reduce(Matrix $a)
    {
        try {
            return static::gaussianElimination($a);
        } catch (RuntimeException) {
            return static::rowReductionMethod($a);
        }
    }

    /** Each pivot is the largest that its column offers. It throws if one is 0. */
    public static function gaussianElimination(Matrix $a): self
    {
        $rows = new Elimination($a);
        for ($pivot = 0; $pivot < min($a->shape()); ++$pivot) {
            $rows->swap($pivot, $pivot + $rows->below($pivot, $pivot)->abs()->argmax());
            if ($rows->at($pivot, $pivot) === 0.0) {
                throw new RuntimeException("Gaussian elimination needs a pivot in column $pivot, but has only zeros");
            }
            $rows->clearBelow($pivot);
        }
        return new self($rows->result(), $rows->swaps);
    }

    /** For any matrix. Each pivot is the first that its column offers, and becomes 1. */
    public static function rowReductionMethod(Matrix $a): self
    {
        $rows = new Elimination($a);
        for ($row = $column = 0; $row < $a->m() && $column < $a->n(); ++$column) {
            $first = $row + $rows->below($row, $column)->ne(0.0)->argmax();
            if ($rows->at($first, $column) !== 0.0) {
                $rows->swap($row, $first);
                $rows->pivot($row, $column, ($row + 1) . ':');
                ++$row;
            }
        }
        return new self($rows->result(), $rows->swaps);
    }

    public function a(): Matrix
    {
        return $this->a;
    }

    public function swaps(): int
    {
        return $this->swaps;
    }
}
