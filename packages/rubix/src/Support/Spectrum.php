<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Rindow\OpenCL\{DeviceArray, DType, LinAlg};
use Rubix\ML\Exceptions\InvalidArgumentException;

/**
 * The right singular vectors of a matrix, and its singular values up to a common factor.
 *
 * The eigenvectors of the Gram matrix are the quick way to them, but that squares the condition. So they are kept
 * only if the last wanted eigenvalue stands well above the rounding of the first.
 *
 * @internal
 */
final class Spectrum
{
    private readonly DeviceArray $matrix;
    /** As rows, with the leading one first. */
    private readonly DeviceArray $vectors;
    private readonly DeviceArray $squares;
    private readonly bool $isFromGram;

    public function __construct(DeviceArray $matrix, private readonly int $wanted, int $dtype)
    {
        [$rows, $columns] = $matrix->shape();
        $greatest = (float) $matrix->abs()->max();
        if (!is_finite($greatest)) {
            throw new InvalidArgumentException('The samples are too large for the floats of this device.');
        }
        // No square overflows or vanishes at this scale.
        $scaled = $matrix->div($greatest ?: 1);
        $this->matrix = $scaled->astype($dtype)->evaluate();
        $last = min($wanted, $columns) - 1;
        if ($rows >= $columns) {
            $gram = $this->matrix->transpose()->matmul($this->matrix)->astype($matrix->dtype());
            [$squares, $vectors] = LinAlg::eigh($gram);
            [$squares, $vectors] = [$squares->flip()->maximum(0), $vectors->transpose()->flip(0)];
            if ($squares[$last] >= $squares[0] * ($dtype === DType::float32 ? 1e-3 : 1e-8)) {
                [$this->vectors, $this->squares, $this->isFromGram] = [$vectors, $squares, true];
                return;
            }
        }
        // Only the full form has more vectors than the matrix has rows.
        [, $values, $this->vectors] = LinAlg::svd($scaled, full: $last >= $rows);
        [$this->squares, $this->isFromGram] = [$values->mul($values), false];
    }

    /** @return list<list<float>> the wanted vectors, each with the sign that makes its greatest element positive */
    public function axes(): array
    {
        $axes = $this->vectors[":$this->wanted"];
        $greatest = $axes->takeAlong($axes->abs()->argmax(1, keepDims: true));
        /** @var list<list<float>> */
        return $axes->mul($greatest->sign())->toArray();
    }

    /** @return list<float> */
    public function squaredValues(): array
    {
        /** @var list<float> */
        return $this->squares->toArray();
    }

    /** @return list<float> */
    public function values(): array
    {
        // The root of an eigenvalue near zero has only half its digits, but the length of a projection has all.
        $values = $this->isFromGram
            ? $this->matrix->matmul($this->vectors->transpose()->astype($this->matrix->dtype()))->norm(0)
            : $this->squares->sqrt();
        /** @var list<float> */
        return $values->toArray();
    }
}
