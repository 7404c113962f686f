<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Interop\Polite\Math\Matrix\Buffer;
use InvalidArgumentException;
use Rindow\Math\Matrix\Drivers\MatlibPHP\PhpLapack;
use Rindow\OpenCL\DType;

/** The library's PHP gesvd is sound for the thin factors of a tall matrix. This derives the other cases from that one. */
final class Lapack
{
    private const ROW_MAJOR = 101;
    private const ALL_VECTORS = 0x41;
    private const THIN = 0x53;

    /** A = U diag(S) VT, with LAPACKE's parameters. A job is ord('A') for a square factor, or ord('S') for a thin one. */
    public function gesvd(
        int $matrix_layout,
        int $jobu,
        int $jobvt,
        int $m,
        int $n,
        Buffer $A,
        int $offsetA,
        int $ldA,
        Buffer $S,
        int $offsetS,
        Buffer $U,
        int $offsetU,
        int $ldU,
        Buffer $VT,
        int $offsetVT,
        int $ldVT,
        Buffer $SuperB,
        int $offsetSuperB
    ): void {
        if ($matrix_layout !== self::ROW_MAJOR || array_diff([$jobu, $jobvt], [self::ALL_VECTORS, self::THIN])) {
            throw new InvalidArgumentException('Without LAPACKE, gesvd takes row-major matrices and the jobs A and S');
        }
        $tall = new FloatBuffer($m * $n, DType::float64);
        for ($row = 0; $row < $m; $row++) {
            for ($column = 0; $column < $n; $column++) {
                $tall[$m < $n ? $column * $m + $row : $row * $n + $column] = $A[$offsetA + $row * $ldA + $column];
            }
        }
        [$long, $values, $short] = self::thinFactors($tall, max($m, $n), min($m, $n));
        [$left, $right] = $m < $n ? [$short, $long] : [$long, $short];
        self::store([$values], $S, $offsetS, 0, 1);
        self::store($jobu === self::ALL_VECTORS ? self::completed($left) : $left, $U, $offsetU, 1, $ldU);
        self::store($jobvt === self::ALL_VECTORS ? self::completed($right) : $right, $VT, $offsetVT, $ldVT, 1);
    }

    /** @return array{list<list<float>>, list<float>, list<list<float>>} left vectors, values, right vectors */
    private static function thinFactors(FloatBuffer $matrix, int $m, int $n): array
    {
        $u = new FloatBuffer($m * $n, DType::float64);
        $s = new FloatBuffer($n, DType::float64);
        $vt = new FloatBuffer($n * $n, DType::float64);
        $operands = [$matrix, 0, $n, $s, 0, $u, 0, $n, $vt, 0, $n, clone $s, 0];
        (new PhpLapack())->gesvd(self::ROW_MAJOR, self::THIN, self::THIN, $m, $n, ...$operands);
        $rows = array_chunk($u->toArray(), max(1, $n));
        $columns = array_map(static fn (int $column): array => array_column($rows, $column), range(0, $n - 1));
        return [$columns, $s->toArray(), array_chunk($vt->toArray(), max(1, $n))];
    }

    /**
     * Extends orthonormal vectors to a basis, by Gram-Schmidt on the axes.
     *
     * @param list<list<float>> $vectors
     * @return list<list<float>>
     */
    private static function completed(array $vectors): array
    {
        $size = count($vectors[0]);
        for ($axis = 0; $axis < $size && count($vectors) < $size; $axis++) {
            $rest = array_map(static fn (int $i): float => (float) ($i === $axis), range(0, $size - 1));
            foreach ($vectors as $vector) {
                $share = self::dot($rest, $vector);
                $rest = array_map(static fn (float $x, float $y): float => $x - $share * $y, $rest, $vector);
            }
            // The squares sum to the number of missing vectors over all axes, so enough axes pass this bar.
            $square = self::dot($rest, $rest);
            if ($square > 0.5 / $size) {
                $vectors[] = array_map(static fn (float $x): float => $x / sqrt($square), $rest);
            }
        }
        return $vectors;
    }

    /**
     * @param list<float> $a
     * @param list<float> $b
     */
    private static function dot(array $a, array $b): float
    {
        return array_sum(array_map(static fn (float $x, float $y): float => $x * $y, $a, $b));
    }

    /** @param list<list<float>> $vectors */
    private static function store(array $vectors, Buffer $target, int $offset, int $vectorStep, int $elementStep): void
    {
        foreach ($vectors as $i => $vector) {
            foreach ($vector as $j => $value) {
                $target[$offset + $i * $vectorStep + $j * $elementStep] = $value;
            }
        }
    }
}
