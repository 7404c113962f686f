<?php

declare(strict_types=1);

namespace Tensor\Decompositions;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\LinAlg;
use Tensor\Exceptions\RuntimeException;
use Tensor\Internal\Check;
use Tensor\Matrix;
use Tensor\Vector;

/** Eigenvalues, and a matrix whose rows are their eigenvectors. */
class Eigen
{
    /** @param list<float> $eigenvalues */
    public function __construct(protected array $eigenvalues, protected Matrix $eigenvectors)
    {
    }

    /** With $symmetric it reads the upper triangle, and the values ascend. Complex eigenvalues are refused. */
    public static function decompose(Matrix $a, bool $symmetric = false): self
    {
        $square = Check::square($a);
        [$values, $columns] = Check::decomposable(
            static fn () => $symmetric ? LinAlg::eigh($square->transpose()) : self::real(...LinAlg::eig($square)),
        );
        return new self(Vector::of($values)->asArray(), Matrix::of($columns->transpose()));
    }

    /** @return list<float> */
    public function eigenvalues(): array
    {
        return $this->eigenvalues;
    }

    public function eigenvectors(): Matrix
    {
        return $this->eigenvectors;
    }

    /**
     * Rounding can split a double eigenvalue into a conjugate pair. Its vector's two parts span the same space.
     *
     * @return array{DeviceArray, DeviceArray}
     */
    private static function real(DeviceArray $values, DeviceArray $columns): array
    {
        $scale = $values->size() !== 0 ? (float) $values->abs()->max() : 0.0;
        if ($values->imag()->abs()->gt($scale * \Tensor\EPSILON)->any()) {
            throw new RuntimeException('The matrix has complex eigenvalues, which LinAlg::eig() can give');
        }
        $isSecond = $values->imag()->lt(0.0);
        return [$values->real(), DeviceArray::where($isSecond, $columns->imag()->neg(), $columns->real())];
    }
}
