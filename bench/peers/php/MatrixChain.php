<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Five operations of rindow-math-matrix on square matrices of small integers, so that the result is exact. */
final class MatrixChain implements Workloads
{
    private readonly mixed $la;
    private readonly mixed $a;
    private readonly mixed $b;

    /** The sum of the last result: a third of the rows survive maximum(), and each then sums to 2.5 n². */
    public static function expected(int $size): float
    {
        return intdiv($size, 3) * 2.5 * $size * $size;
    }

    public function __construct(Session $session, int $size)
    {
        $this->la = Libraries::linearAlgebra($session);
        $indexes = range(0, $size - 1);
        $this->a = $this->la->array(array_map(fn (int $i): array => array_fill(0, $size, $i % 3 - 1), $indexes));
        $this->b = $this->la->array(array_fill(0, $size, array_map(fn (int $j): int => $j % 2 + 1, $indexes)));
    }

    public function run(string $workload, int $count): array
    {
        $la = $this->la;
        $watch = new Stopwatch();
        do {
            $result = $la->maximum($la->copy($la->gemm($this->a, $this->b)), 0.0);
            $result = $la->reduceSum($la->multiply($this->b, $result), axis: 1);
        } while (--$count > 0);
        $la->finish();
        return [$watch->seconds(), (float) array_sum($result->toArray())];
    }

    public function context(): object
    {
        return $this->la->getContext();
    }
}
