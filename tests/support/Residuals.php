<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Tests;

use Closure;
use InvalidArgumentException;
use Rindow\OpenCL\{DeviceArray, DType, LinAlg};

require_once __DIR__ . '/arrays.php';

/**
 * Checks the factorisations of one batch of matrices as LAPACK's own tests do: each residual, over the size, the norms
 * and the epsilon that it may grow with, must stay under a small number. The checks themselves run on the host.
 */
final class Residuals
{
    public const KINDS = ['random', 'ill-conditioned', 'rank-deficient', 'huge', 'tiny', 'graded'];
    private const MAX_RATIO = 30;

    private static int $seed = 0;
    private readonly float $epsilon;
    private readonly int $rows;
    private readonly int $columns;
    private readonly int $rank;
    private readonly DeviceArray $a;
    /** @var list<string> */
    private array $failures = [];

    /**
     * @param list<int> $shape
     * @param string $limit the value of rindow_opencl.host_limit under which the methods run
     */
    private function __construct(
        private readonly string $kind,
        private readonly int $dtype,
        private readonly array $shape,
        private readonly string $limit
    ) {
        $this->epsilon = in_array($dtype, [DType::float32, DType::complex64], true) ? 2 ** -23 : 2 ** -52;
        [$this->rows, $this->columns] = array_slice($shape, -2);
        $shorter = min($this->rows, $this->columns);
        $this->rank = $kind === 'rank-deficient' ? intdiv($shorter, 2) : $shorter;
        $this->a = $this->matrices($this->rows, $this->columns);
    }

    /**
     * Prints what fails, and returns how many methods were checked.
     *
     * @param list<string> $methods
     * @param list<int> $dtypes of which it takes those that the device has
     * @param list<list<int>> $shapes
     * @param list<string> $kinds
     */
    public static function check(
        string $limit,
        array $methods,
        array $dtypes,
        array $shapes,
        array $kinds = self::KINDS
    ): int {
        $count = 0;
        $dtypes = array_filter($dtypes, fn (int $dtype) => !thrownBy(fn () => DeviceArray::zeros(1, $dtype)));
        foreach ($dtypes as $dtype) {
            foreach ($shapes as $shape) {
                foreach ($kinds as $kind) {
                    $count += withHostLimit('1G', fn () => (new self($kind, $dtype, $shape, $limit))->run($methods));
                }
            }
        }
        return $count;
    }

    /** @param list<string> $methods */
    private function run(array $methods): int
    {
        $forSquares = ['solve', 'inv', 'det', 'cholesky', 'eigh', 'eig'];
        $methods = $this->rows === $this->columns ? $methods : array_diff($methods, $forSquares);
        $methods = $this->kind === 'rank-deficient' ? array_diff($methods, ['solve', 'inv', 'det']) : $methods;
        foreach ($methods as $method) {
            $this->$method();
        }
        foreach ($this->failures as $failure) {
            echo "$this->kind ", dtypeName($this->a), ' ', json_encode($this->shape), ": $failure\n";
        }
        return count($methods);
    }

    private function solve(): void
    {
        foreach ([1, 5] as $sides) {
            $b = $this->a->matmul($this->random($this->rows, $sides));
            $x = $this->tested(fn () => LinAlg::solve($this->a, $b));
            $this->requireSmall('solve', $this->a->matmul($x) - $b, self::norms($this->a) * self::norms($x));
        }
    }

    private function inv(): void
    {
        $x = $this->tested(fn () => LinAlg::inv($this->a));
        $residual = $this->a->matmul($x) - $this->identity($this->rows);
        $this->requireSmall('inv', $residual, self::norms($this->a) * self::norms($x));
    }

    /** The determinant of a shuffled product of triangles is known, as far as its condition allows. */
    private function det(): void
    {
        $n = $this->rows;
        $diagonal = $this->random(1, $n);
        $diagonal = $diagonal / $diagonal->abs() * ($this->random(1, $n)->abs() / 8 + 0.9);
        $triangle = fn (DeviceArray $a): DeviceArray => $a / (2 * $n) + $this->identity($n);
        $a = $triangle($this->random($n, $n)->tril(-1))->matmul($triangle($this->random($n, $n)->triu(1)) * $diagonal);
        $a = $a->roll(1, -2) * $this->scale();
        $magnitudes = $diagonal->abs();
        $signs = ($diagonal / $magnitudes)->prod(-1, true) * ($n % 2 === 0 && $n > 0 ? -1 : 1);
        $logarithms = $magnitudes->log()->sum(-1, true) + $n * log($this->scale());
        $found = $this->tested(fn () => LinAlg::slogdet($a->expandDims(-3)));
        $this->requireSmall('sign', $found[0]->expandDims(-1) - $signs);
        $this->requireSmall('logarithm', $found[1]->expandDims(-1) - $logarithms, 1 + abs(log($this->scale())));
        if ($this->scale() === 1.0) {
            $determinants = $this->tested(fn () => LinAlg::det($a->expandDims(-3)))->expandDims(-1);
            $this->requireSmall('det', $determinants / $logarithms->exp() - $signs);
        }
    }

    private function lu(): void
    {
        [$p, $l, $u] = $this->tested(fn () => LinAlg::lu($this->a));
        $this->requireSmall('lu', $p->matmul($l->matmul($u)) - $this->a, self::norms($this->a));
        $ones = DeviceArray::eye($this->rows, min($this->rows, $this->columns));
        $this->require('L is a unit triangle', $l->triu()->eq($ones));
        $this->require('U is a triangle', $u->tril(-1)->eq(0));
        // LAPACK ranks complex pivots by the sum of their parts.
        $this->require('the pivots are the greatest', $l->abs()->le($this->isComplex() ? 1.42 : 1.0001));
        $this->requireOrthonormal('P', $p);
    }

    private function cholesky(): void
    {
        $root = $this->a / $this->scale();
        $a = $root->matmul(self::adjoint($root));
        $shift = $this->identity($this->rows) * ($a->abs() + 1e-20) * (4 * $this->rows * $this->epsilon);
        $a = ($a + $shift) * $this->scale();
        $l = $this->tested(fn () => LinAlg::cholesky($a->tril()));
        $this->requireSmall('cholesky', $l->matmul(self::adjoint($l)) - $a, self::norms($a));
        $this->require('L is a triangle', $l->triu(1)->eq(0));
        $upper = $this->tested(fn () => LinAlg::cholesky(self::swapped($a), true));
        $this->require('the upper factor', $upper->eq(self::swapped($l)));
    }

    private function qr(): void
    {
        foreach ([false, true] as $full) {
            [$q, $r] = $this->tested(fn () => LinAlg::qr($this->a, $full));
            $this->requireSmall('qr', $q->matmul($r) - $this->a, self::norms($this->a));
            $this->requireOrthonormal('Q', $q);
            $this->require('R is a triangle', $r->tril(-1)->eq(0));
        }
    }

    private function eigh(): void
    {
        $a = $this->a + self::adjoint($this->a);
        [$w, $v] = $this->tested(fn () => LinAlg::eigh($a->tril()));
        $this->requireSmall('eigh', $a->matmul($v) - $v * $w->expandDims(-2), self::norms($a));
        $this->requireOrthonormal('V', $v);
        $this->require('the values ascend', $w['..., 1:']->ge($w['..., :-1']));
        $alone = $this->tested(fn () => LinAlg::eigh($a, vectors: false));
        $this->requireSmall('the values alone', ($alone - $w)->expandDims(-2), self::norms($a));
    }

    private function eig(): void
    {
        [$w, $v] = $this->tested(fn () => LinAlg::eig($this->a));
        // Balancing can cost a graded matrix its residuals.
        if ($this->kind !== 'graded') {
            $residual = $this->a->matmul($v) - $v * $w->expandDims(-2);
            $this->requireSmall('eig', $residual, self::norms($this->a) * self::norms($v));
        }
        $this->requireSmall('the vectors have length 1', $v->abs()->norm(-2, true) - 1);
        $alone = $this->tested(fn () => LinAlg::eig($this->a, vectors: false));
        $excess = ($alone - $this->a->diagonal(0, -2, -1))->sum(-1, true)->expandDims(-1);
        $this->requireSmall('the values add up to the trace', $excess, self::norms($this->a));
    }

    private function svd(): void
    {
        $n = min($this->rows, $this->columns);
        foreach ([false, true] as $full) {
            [$u, $s, $vh] = $this->tested(fn () => LinAlg::svd($this->a, $full));
            $product = ($u["..., :$n"] * $s->expandDims(-2))->matmul($vh["..., :$n, :"]);
            $this->requireSmall('svd', $product - $this->a, self::norms($this->a));
            $this->requireOrthonormal('U', $u);
            $this->requireOrthonormal('V', self::adjoint($vh));
            $this->require('the values descend', $s['..., 1:']->le($s['..., :-1']) & $s['..., 1:']->ge(0));
        }
        $alone = $this->tested(fn () => LinAlg::svd($this->a, vectors: false));
        $this->requireSmall('the values alone', ($alone - $s)->expandDims(-2), self::norms($this->a));
    }

    /** A residual must be orthogonal to the columns, and vanish if there need be none. */
    private function lstsq(): void
    {
        $a = $this->a / $this->scale();
        foreach ([0, 1] as $noise) {
            $b = $a->matmul($this->random($this->columns, 2)) + $this->random($this->rows, 2) * $noise;
            $x = $this->tested(fn () => LinAlg::lstsq($this->a, $b * $this->scale()));
            $residual = $a->matmul($x) - $b;
            $size = self::norms($a) * self::norms($x) + self::norms($b);
            $noise === 0
                ? $this->requireSmall('lstsq', $residual, $size)
                : $this->requireSmall('orthogonality', self::adjoint($a)->matmul($residual), self::norms($a) * $size);
        }
    }

    private function pinv(): void
    {
        // The noise of a rank-deficient float32 matrix lies above the usual cutoff.
        $rcond = $this->kind === 'rank-deficient' ? sqrt($this->epsilon) / 10 : null;
        $x = $this->tested(fn () => LinAlg::pinv($this->a, $rcond));
        [$ofA, $ofX] = [self::norms($this->a), self::norms($x)];
        $this->requireSmall('a x a', $this->a->matmul($x)->matmul($this->a) - $this->a, $ofA * $ofX * $ofA);
        $this->requireSmall('x a x', $x->matmul($this->a)->matmul($x) - $x, $ofA * $ofX * $ofX);
        $projection = $x->matmul($this->a);
        $this->requireSmall('x a is Hermitian', $projection - self::adjoint($projection), $ofA * $ofX);
    }

    private function matrixRank(): void
    {
        if (!in_array($this->kind, ['ill-conditioned', 'graded'], true)) {
            $ranks = $this->tested(fn () => LinAlg::matrixRank($this->a->expandDims(0)));
            $this->require('the rank', $ranks->eq($this->rank));
        }
    }

    /** Calls the method under test. */
    private function tested(Closure $call): mixed
    {
        return withHostLimit($this->limit, $call);
    }

    private function matrices(int $rows, int $columns): DeviceArray
    {
        $n = min($rows, $columns);
        $steps = fn (int $count, float $last): DeviceArray => DeviceArray::linspace(0, log($last), $count)->exp();
        $spread = fn (DeviceArray $values): DeviceArray => (LinAlg::qr($this->random($rows, $n))[0] * $values)
            ->matmul(self::adjoint(LinAlg::qr($this->random($columns, $n))[0]));
        $a = match ($this->kind) {
            'random' => $this->random($rows, $columns),
            'ill-conditioned' => $spread($steps($n, 100 * $this->epsilon)),
            'rank-deficient' => $spread($steps($n, 0.1) * DeviceArray::arange($n)->lt($this->rank)),
            'huge', 'tiny' => $spread($steps($n, 0.1)) * $this->scale(),
            'graded' => $this->random($rows, $columns) * $steps($rows, 1e-4)->expandDims(1) * $steps($columns, 1e4),
            default => throw new InvalidArgumentException("There are no $this->kind matrices"),
        };
        return $a->astype($this->dtype)->evaluate();
    }

    /** Their squares overflow or vanish. */
    private function scale(): float
    {
        return ($this->epsilon > 1e-10 ? 2.0 ** 80 : 2.0 ** 800) ** (['huge' => 1, 'tiny' => -1][$this->kind] ?? 0);
    }

    private function isComplex(): bool
    {
        return $this->dtype >= DType::complex64;
    }

    private function random(int $rows, int $columns): DeviceArray
    {
        $shape = [...array_slice($this->shape, 0, -2), $rows, $columns];
        $part = fn (): DeviceArray => DeviceArray::normal($shape, seed: ++self::$seed);
        return ($this->isComplex() ? DeviceArray::complex($part(), $part()) : $part())->astype($this->dtype);
    }

    private function identity(int $n): DeviceArray
    {
        return DeviceArray::eye($n, dtype: DType::float32);
    }

    private static function swapped(DeviceArray $a): DeviceArray
    {
        return $a->moveAxis(-1, -2);
    }

    private static function adjoint(DeviceArray $a): DeviceArray
    {
        return self::swapped($a->dtype() >= DType::complex64 ? $a->conj() : $a);
    }

    /** The greatest sum of a column's magnitudes, for each matrix. */
    private static function norms(DeviceArray $a): DeviceArray
    {
        $sums = $a->abs()->sum(-2, true);
        return $a->size() === 0 ? $sums->sum(-1, true) : $sums->max(-1, true);
    }

    private function requireOrthonormal(string $name, DeviceArray $q): void
    {
        $products = self::adjoint($q)->matmul($q);
        $this->requireSmall("$name is orthonormal", $products - $this->identity($q->shape()[$q->ndim() - 1]));
    }

    private function requireSmall(string $name, DeviceArray $residual, DeviceArray|float $size = 1.0): void
    {
        $norms = self::norms($residual);
        $unit = max($this->rows, $this->columns) * $this->epsilon;
        $ratios = DeviceArray::where($norms->eq(0), 0, $norms / $size / $unit);
        if (!$ratios->le(self::MAX_RATIO)->all()) {
            $this->failures[] = sprintf('%s has a ratio of %.3g', $name, $ratios->max());
        }
    }

    private function require(string $name, DeviceArray $holds): void
    {
        if (!$holds->all()) {
            $this->failures[] = "not true: $name";
        }
    }
}
