<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Linear algebra, as in `numpy.linalg`. Matrices lie along the last two axes, and earlier axes are a batch, which
 * broadcasts. Factorisations need OpenBLAS, and compute ints and bools as float64. They throw an
 * InvalidArgumentException for a matrix that holds NaN or an infinity, and name its place in the batch.
 *
 * @strict-properties
 * @not-serializable
 */
final class LinAlg
{
    private function __construct() {}

    /**
     * The x of `a x = b`, for a square $a. $b is one vector if it has one axis, and else matrices. A singular matrix
     * throws.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     */
    public static function solve(DeviceArray|array $a, DeviceArray|array $b): DeviceArray {}

    /**
     * The inverse. A singular matrix throws.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function inv(DeviceArray|array $a): DeviceArray {}

    /**
     * The determinant, which is a PHP number for one matrix.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return __benevolent<DeviceArray|float|array{float, float}>
     */
    public static function det(DeviceArray|array $a): DeviceArray|float|array {}

    /**
     * The sign of the determinant and the logarithm of its magnitude, which do not overflow. They are 0 and -INF for a
     * singular matrix.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{__benevolent<DeviceArray|float|array{float, float}>, __benevolent<DeviceArray|float>}
     */
    public static function slogdet(DeviceArray|array $a): array {}

    /**
     * The lower triangle L whose product with its conjugate transpose is $a. It reads only the lower triangle of $a;
     * with $upper it reads and gives the upper one. A matrix that is not positive definite throws.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function cholesky(DeviceArray|array $a, bool $upper = false): DeviceArray {}

    /**
     * `[$p, $l, $u]`, whose product is $a, as in `scipy.linalg.lu`: a permutation, a lower triangle with ones on its
     * diagonal, and an upper triangle. With $indexes, $p is int64, and a matrix is `$l[$p]->matmul($u)`.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{DeviceArray, DeviceArray, DeviceArray}
     */
    public static function lu(DeviceArray|array $a, bool $indexes = false): array {}

    /**
     * `[$q, $r]`, whose product is $a: orthonormal columns, and an upper triangle. With $full, $q is square.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public static function qr(DeviceArray|array $a, bool $full = false): array {}

    /**
     * The ascending eigenvalues of a symmetric or Hermitian matrix, and its eigenvectors as columns. It reads only the
     * lower triangle. `vectors: false` gives just the values, in less time.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return ($vectors is true ? array{DeviceArray, DeviceArray} : DeviceArray)
     */
    public static function eigh(DeviceArray|array $a, bool $vectors = true): DeviceArray|array {}

    /**
     * The eigenvalues of any square matrix, in no order, and its eigenvectors as columns of length 1. Both are always
     * complex. `vectors: false` gives just the values.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return ($vectors is true ? array{DeviceArray, DeviceArray} : DeviceArray)
     */
    public static function eig(DeviceArray|array $a, bool $vectors = true): DeviceArray|array {}

    /**
     * `[$u, $s, $vh]`: the left singular vectors as columns, the descending singular values, and the right vectors as
     * rows. With $full, $u and $vh are square. `vectors: false` gives just the values.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return ($vectors is true ? array{DeviceArray, DeviceArray, DeviceArray} : DeviceArray)
     */
    public static function svd(DeviceArray|array $a, bool $full = false, bool $vectors = true): DeviceArray|array {}

    /**
     * The shortest x that brings `a x` nearest to $b, which is as in solve(). Singular values up to $rcond times the
     * greatest count as 0; by default that is float64's epsilon times the longer side.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     */
    public static function lstsq(DeviceArray|array $a, DeviceArray|array $b, ?float $rcond = null): DeviceArray {}

    /**
     * The pseudo-inverse. $rcond is as in lstsq(), but by default at least 1e-15.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function pinv(DeviceArray|array $a, ?float $rcond = null): DeviceArray {}

    /**
     * How many singular values exceed $tolerance, or else $rcond times the greatest. By default that is the dtype's
     * epsilon times the longer side.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-return __benevolent<DeviceArray|int>
     */
    public static function matrixRank(
        DeviceArray|array $a,
        ?float $tolerance = null,
        ?float $rcond = null
    ): DeviceArray|int {}

    /**
     * A square matrix to a whole power. Ints stay ints, and wrap, unless a negative power inverts the matrix.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function matrixPower(DeviceArray|array $a, int $exponent): DeviceArray {}

    /**
     * The norm of vectors along one axis, or of matrices along two; by default over all axes. For vectors $order is any
     * number, INF or -INF. For matrices it is 1, 2, INF, the negative of one, 'fro' or 'nuc'. By default it is the
     * root of the sum of squares. With $vector, the elements along any number of axes count as one vector.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|list<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? float : __benevolent<DeviceArray|float>))
     */
    public static function norm(
        DeviceArray|array $a,
        int|float|string|null $order = null,
        array|int|null $axis = null,
        bool $keepDims = false,
        bool $vector = false
    ): DeviceArray|float {}

    /**
     * The cross product of vectors of three elements, which lie along $axis.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     */
    public static function cross(DeviceArray|array $a, DeviceArray|array $b, int $axis = -1): DeviceArray {}

    /**
     * The matrix of each element of $a times each of $b, both flattened.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     */
    public static function outer(DeviceArray|array $a, DeviceArray|array $b): DeviceArray {}

    /**
     * The sums of products over the last $axes axes of $a and the first of $b, or over `[$axesOfA, $axesOfB]`. The
     * result has the other axes of $a, and then those of $b.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param DeviceArray|array<mixed> $b
     * @phpstan-param int|array{int|list<int>, int|list<int>} $axes
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|array{float, float}>
     */
    public static function tensordot(
        DeviceArray|array $a,
        DeviceArray|array $b,
        array|int $axes = 2
    ): DeviceArray|int|float|bool|array {}
}
