<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL\CLBlast;

/**
 * The routines that CLBlast adds to BLAS. Units, dtypes, scalars, events and constants are those of Blas.
 *
 * @strict-properties
 * @not-serializable
 */
final class Math
{
    /**
     * $kernel_mode: the kernel as it is.
     *
     * @var int
     */
    public const CROSS_CORRELATION = 151;

    /**
     * $kernel_mode: the kernel flipped.
     *
     * @var int
     */
    public const CONVOLUTION = 152;

    /** Opens the CLBlast library, or throws a RuntimeException that says what to install. */
    public function __construct() {}

    /** R = the sum of X, for real dtypes. */
    public function sum(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the index, from 0, of the largest value of X. R holds int32 or uint32. */
    public function imax(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** R = the index, from 0, of the smallest value of X. R holds int32 or uint32. */
    public function imin(
        int $n,
        \Rindow\OpenCL\Buffer $R,
        int $offsetR,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Z[i] = alpha * X[i] * Y[i] + beta * Z[i]. */
    public function hadamard(
        int $n,
        float|object $alpha,
        \Rindow\OpenCL\Buffer $X,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        int $offsetY,
        int $incY,
        float|object $beta,
        \Rindow\OpenCL\Buffer $Z,
        int $offsetZ,
        int $incZ,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Unfolds a [channels][height][width] image into [channels][kernel_h][kernel_w][output_h][output_w] columns. */
    public function im2col(
        int $kernel_mode,
        int $channels,
        int $height,
        int $width,
        int $kernel_h,
        int $kernel_w,
        int $pad_h,
        int $pad_w,
        int $stride_h,
        int $stride_w,
        int $dilation_h,
        int $dilation_w,
        \Rindow\OpenCL\Buffer $im_buffer,
        int $im_offset,
        \Rindow\OpenCL\Buffer $col_buffer,
        int $col_offset,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Adds columns, laid out as im2col() writes them, onto the image. */
    public function col2im(
        int $kernel_mode,
        int $channels,
        int $height,
        int $width,
        int $kernel_h,
        int $kernel_w,
        int $pad_h,
        int $pad_w,
        int $stride_h,
        int $stride_w,
        int $dilation_h,
        int $dilation_w,
        \Rindow\OpenCL\Buffer $col_buffer,
        int $col_offset,
        \Rindow\OpenCL\Buffer $im_buffer,
        int $im_offset,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** Convolves a batch of images into [batch_count][num_kernels][output_h][output_w], for real dtypes. */
    public function convgemm(
        int $kernel_mode,
        int $channels,
        int $height,
        int $width,
        int $kernel_h,
        int $kernel_w,
        int $pad_h,
        int $pad_w,
        int $stride_h,
        int $stride_w,
        int $dilation_h,
        int $dilation_w,
        int $num_kernels,
        int $batch_count,
        \Rindow\OpenCL\Buffer $im_buffer,
        int $im_offset,
        \Rindow\OpenCL\Buffer $kernel_buffer,
        int $kernel_offset,
        \Rindow\OpenCL\Buffer $result_buffer,
        int $result_offset,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /**
     * An axpy() for each batch. $alpha and the int64 $offsetsX and $offsetsY are host buffers, read from $offsetA,
     * $offsetX and $offsetY on.
     */
    public function axpyBatched(
        int $n,
        object $alpha,
        int $offsetA,
        \Rindow\OpenCL\Buffer $X,
        object $offsetsX,
        int $offsetX,
        int $incX,
        \Rindow\OpenCL\Buffer $Y,
        object $offsetsY,
        int $offsetY,
        int $incY,
        int $batch_count,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /**
     * A gemm() for each batch. $alpha, $beta and the int64 $offsetsA, $offsetsB and $offsetsC are host buffers, each
     * read from the offset that follows it.
     */
    public function gemmBatched(
        int $order,
        int $transA,
        int $transB,
        int $m,
        int $n,
        int $k,
        object $alpha,
        int $offsetAlpha,
        \Rindow\OpenCL\Buffer $A,
        object $offsetsA,
        int $offsetA,
        int $ldA,
        \Rindow\OpenCL\Buffer $B,
        object $offsetsB,
        int $offsetB,
        int $ldB,
        object $beta,
        int $offsetBeta,
        \Rindow\OpenCL\Buffer $C,
        object $offsetsC,
        int $offsetC,
        int $ldC,
        int $batch_count,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}

    /** A gemm() for each batch, on matrices that lie $strideA, $strideB and $strideC elements apart. */
    public function gemmStridedBatched(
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
        int $strideA,
        \Rindow\OpenCL\Buffer $B,
        int $offsetB,
        int $ldB,
        int $strideB,
        float|object $beta,
        \Rindow\OpenCL\Buffer $C,
        int $offsetC,
        int $ldC,
        int $strideC,
        int $batch_count,
        \Rindow\OpenCL\CommandQueue $queue,
        ?\Rindow\OpenCL\EventList $event = null
    ): void {}
}
