<?php

declare(strict_types=1);

namespace Tensor\Reductions;

use Tensor\Internal\Elimination;
use Tensor\Matrix;

/** The reduced row echelon form. */
class RREF
{
    public function __construct(protected Matrix $a)
    {
    }

    public static function reduce(Matrix $a): self
    {
        $rows = new Elimination($a->ref()->a());
        for ($row = $column = 0; $row < $a->m() && $column < $a->n(); ++$column) {
            if ($rows->at($row, $column) !== 0.0) {
                $rows->pivot($row, $column, ":$row");
                ++$row;
            }
        }
        return new self($rows->result());
    }

    public function a(): Matrix
    {
        return $this->a;
    }
}
