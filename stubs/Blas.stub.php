<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL\CLBlast;

/**
 * BLAS on Buffers, through the CLBlast library. Offsets, increments and leading dimensions are elements.
 * The buffers of a call share one dtype: float32, float64, complex64 or complex128. A complex scalar is a number or an
 * object with real and imag properties. A routine returns once it is queued, and appends one event to $event.
 * On NVIDIA it may first wait for earlier commands, if the context has had a user event.
 *
 * @strict-properties
 * @not-serializable
 */
final class Blas
{
    /**
     * $order: the elements of a row are adjacent.
     *
     * @var int
     */
    public const RowMajor = 101;

    /**
     * $order: the elements of a column are adjacent.
     *
     * @var int
     */
    public const ColMajor = 102;

    /**
     * $trans: op(A) is A.
     *
     * @var int
     */
    public const NoTrans = 111;

    /**
     * $trans: op(A) is the transpose.
     *
     * @var int
     */
    public const Trans = 112;

    /**
     * $trans: op(A) is the conjugate transpose.
     *
     * @var int
     */
    public const ConjTrans = 113;

    /**
     * $uplo: the upper triangle.
     *
     * @var int
     */
    public const Upper = 121;

    /**
     * $uplo: the lower triangle.
     *
     * @var int
     */
    public const Lower = 122;

    /**
     * $diag: the diagonal is read.
     *
     * @var int
     */
    public const NonUnit = 131;

    /**
     * $diag: the diagonal is taken as ones.
     *
     * @var int
     */
    public const Unit = 132;

    /**
     * $side: A is the left factor.
     *
     * @var int
     */
    public const Left = 141;

    /**
     * $side: A is the right factor.
     *
     * @var int
     */
    public const Right = 142;

    /** Opens the CLBlast library, or throws a RuntimeException that says what to install. */
    public function __construct() {}

    /** X = alpha * X. */
    public function scal(
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Y = alpha * X + Y. */
    public function axpy(
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the sum of X[i] * Y[i], for real dtypes. */
    public function dot(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the sum of conj(X[i]) * Y[i], for complex dtypes. */
    public function dotc(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the sum of X[i] * Y[i], for complex dtypes. */
    public function dotu(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the sum of |real| + |imag| over X. */
    public function asum(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the index, from 0, of the largest absolute value of X. R holds int32 or uint32. */
    public function iamax(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the index, from 0, of the smallest absolute value of X. R holds int32 or uint32. */
    public function iamin(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Y = X. Integer, bool and 16-bit dtypes can be copied too, with increments of 1. */
    public function copy(
        int $n,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the Euclidean norm of X. */
    public function nrm2(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Exchanges X and Y. */
    public function swap(
        int $n,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Makes a Givens rotation. CLBlast declares this routine, and answers CLBlastNotImplemented. */
    public function rotg(
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        \Rindow\OpenCL\Buffer $C,
        int $offsetC,
        \Rindow\OpenCL\Buffer $S,
        int $offsetS,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Applies a Givens rotation. CLBlast declares this routine, and answers CLBlastNotImplemented. */
    public function rot(
        int $n,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        float $cos,
        float $sin,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Makes a modified Givens rotation. CLBlast declares this routine, and answers CLBlastNotImplemented. */
    public function rotmg(
        \Rindow\OpenCL\Buffer $D1,
        int $offsetD1,
        \Rindow\OpenCL\Buffer $D2,
        int $offsetD2,
        \Rindow\OpenCL\Buffer $B1,
        int $offsetB1,
        \Rindow\OpenCL\Buffer $B2,
        int $offsetB2,
        \Rindow\OpenCL\Buffer $P,
        int $offsetP,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Applies a modified Givens rotation. CLBlast declares this routine, and answers CLBlastNotImplemented. */
    public function rotm(
        int $n,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\Buffer $P,
        int $offsetP,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Y = alpha * op(A) * X + beta * Y, where A is m by n. */
    public function gemv(
        int $order,
        int $trans,
        int $m,
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        float|object $beta,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** C = alpha * op(A) * op(B) + beta * C, where op(A) is m by k and op(B) is k by n. */
    public function gemm(
        int $order,
        int $transA,
        int $transB,
        int $m,
        int $n,
        int $k,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        float|object $beta,
        \Rindow\OpenCL\Buffer $C,
        int $offsetC,
        int $ldC,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** C = alpha * A * B + beta * C, or with B * A on the Right side. A is symmetric, and C is m by n. */
    public function symm(
        int $order,
        int $side,
        int $uplo,
        int $m,
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        float|object $beta,
        \Rindow\OpenCL\Buffer $C,
        int $offsetC,
        int $ldC,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** The $uplo triangle of C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n by k. */
    public function syrk(
        int $order,
        int $uplo,
        int $trans,
        int $n,
        int $k,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        float|object $beta,
        \Rindow\OpenCL\Buffer $C,
        int $offsetC,
        int $ldC,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** The $uplo triangle of C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, where op(A) is n by k. */
    public function syr2k(
        int $order,
        int $uplo,
        int $trans,
        int $n,
        int $k,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        float|object $beta,
        \Rindow\OpenCL\Buffer $C,
        int $offsetC,
        int $ldC,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** B = alpha * op(A) * B, or B * op(A) on the Right side. A is triangular, and B is m by n. */
    public function trmm(
        int $order,
        int $side,
        int $uplo,
        int $trans,
        int $diag,
        int $m,
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Solves op(A) * X = alpha * B, or X * op(A) on the Right side. A is triangular, and X replaces the m by n B. */
    public function trsm(
        int $order,
        int $side,
        int $uplo,
        int $trans,
        int $diag,
        int $m,
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** B = alpha * op(A), where A is m by n. */
    public function omatcopy(
        int $order,
        int $trans,
        int $m,
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $A,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}
}
