--TEST--
Wrong dtypes, contexts, modes, numbers and types are refused by name
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipWithoutCLBlast();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};
use Rindow\OpenCL\CLBlast\{Blas, Math};
use Tests\CLBlast\Complex;

$context = Context::create();
$queue = new CommandQueue($context);
[$blas, $math] = [new Blas(), new Math()];
$of = fn (int $dtype) => Buffer::fromArray($context, range(1, 4), $dtype);
[$x, $double, $complex, $int] = array_map($of, [DType::float32, DType::float64, DType::complex64, DType::int32]);
$untyped = new Buffer($context, 16);

echo "-- dtypes\n";
fails(fn () => $blas->scal(4, 2, $int, 0, 1, $queue));
fails(fn () => $blas->scal(4, 2, $untyped, 0, 1, $queue));
fails(fn () => $blas->axpy(4, 2, $x, 0, 1, $double, 0, 1, $queue));
fails(fn () => $blas->axpy(4, 2, $x, 0, 1, $untyped, 0, 1, $queue));
fails(fn () => $blas->dot(4, $complex, 0, $complex, 0, 1, $complex, 0, 1, $queue));
fails(fn () => $blas->dotc(4, $x, 0, $x, 0, 1, $x, 0, 1, $queue));
fails(fn () => $blas->nrm2(4, $double, 0, $x, 0, 1, $queue));
fails(fn () => $blas->iamax(4, $x, 0, $x, 0, 1, $queue));
fails(fn () => $blas->nrm2(4, $untyped, 4, $x, 0, 1, $queue));
show($untyped->dtype());

echo "-- objects\n";
fails(fn () => $blas->swap(4, $x, 0, 1, new Buffer(Context::create(), 16, dtype: DType::float32), 0, 1, $queue));
fails(fn () => $blas->scal(4, 2, (new ReflectionClass(Buffer::class))->newInstanceWithoutConstructor(), 0, 1, $queue));
fails(fn () => $blas->scal(4, 2, new HostBuffer(4, DType::float32), 0, 1, $queue));
fails(fn () => $blas->scal(4, 2, $x, 0, 1, $context));

echo "-- scalars\n";
fails(fn () => $blas->scal(4, new Complex(1, 2), $x, 0, 1, $queue));
fails(fn () => $blas->scal(4, new stdClass(), $complex, 0, 1, $queue));
fails(fn () => $blas->scal(4, 'two', $x, 0, 1, $queue));
fails(fn () => $blas->scal(4, null, $x, 0, 1, $queue));

echo "-- numbers\n";
fails(fn () => $blas->scal(0, 2, $x, 0, 1, $queue));
fails(fn () => $blas->scal(1, 2, $x, -1, 1, $queue));
fails(fn () => $blas->scal(2, 2, $x, 3, -1, $queue));
fails(fn () => $blas->scal(5, 2, $x, 0, 1 << 62, $queue));
fails(fn () => $blas->scal(1 << 30, 2, $x, 0, 1 << 30, $queue));
fails(fn () => $blas->axpy(3, 2, $x, 0, 1, $x, 0, 2, $queue));
fails(fn () => $blas->omatcopy(Blas::RowMajor, Blas::NoTrans, 1, 4, 1, $x, 0, 3, $x, 0, 4, $queue));

echo "-- modes\n";
$trmm = fn (int ...$modes) => fails(fn () => $blas->trmm(...[...$modes, 2, 2, 1, $x, 0, 2, $x, 0, 2, $queue]));
$trmm(0, Blas::Left, Blas::Upper, Blas::NoTrans, Blas::Unit);
$trmm(Blas::RowMajor, Blas::Upper, Blas::Upper, Blas::NoTrans, Blas::Unit);
$trmm(Blas::RowMajor, Blas::Left, Blas::Left, Blas::NoTrans, Blas::Unit);
$trmm(Blas::RowMajor, Blas::Left, Blas::Upper, 114, Blas::Unit);
$trmm(Blas::RowMajor, Blas::Left, Blas::Upper, Blas::NoTrans, Blas::Unit + (1 << 32));

echo "-- images\n";
$plain = ['kernel_mode' => Math::CONVOLUTION, 'channels' => 1, 'height' => 2, 'width' => 2, 'queue' => $queue]
    + array_fill_keys(['kernel_h', 'kernel_w', 'stride_h', 'stride_w', 'dilation_h', 'dilation_w'], 1)
    + array_fill_keys(['pad_h', 'pad_w', 'im_offset', 'col_offset'], 0)
    + ['im_buffer' => $x, 'col_buffer' => $x];
fails(fn () => $math->im2col(...['kernel_mode' => 0] + $plain));
fails(fn () => $math->im2col(...['stride_w' => 0] + $plain));
fails(fn () => $math->im2col(...['kernel_h' => 3] + $plain));
fails(fn () => $math->im2col(...['pad_w' => 1 << 30] + $plain));
fails(fn () => $math->im2col(...array_fill_keys(['channels', 'height', 'width'], 1 << 30) + $plain));
fails(fn () => $math->col2im(...['stride_h' => 2, 'dilation_h' => 2] + $plain));
fails(fn () => $math->col2im(...['stride_w' => 1 << 30, 'dilation_w' => 3] + $plain));

echo "-- batches\n";
$batched = fn (object $alpha, object $offsets, int $count = 2)
    => fails(fn () => $math->axpyBatched(2, $alpha, 0, $x, $offsets, 0, 1, $x, $offsets, 0, 1, $count, $queue));
$alpha = HostBuffer::fromArray([1, 2], DType::float32);
$offsets = HostBuffer::fromArray([0, 2], DType::int64);
$batched($alpha, $offsets, 0);
$batched($alpha, $offsets, 3);
$batched($x, $offsets);
$batched(HostBuffer::fromArray([1, 2], DType::int8), $offsets);
$batched($alpha, HostBuffer::fromArray([0, 2], DType::int32));
$batched($alpha, HostBuffer::fromArray([0, -1], DType::int64));
$batched($alpha, HostBuffer::fromArray([3, 0], DType::uint64));
show($x->toArray($queue));
?>
--EXPECT--
-- dtypes
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #3 ($X) must have the dtype float32, float64, complex64 or complex128, but has int32
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #3 ($X) must have the dtype float32, float64, complex64 or complex128, but has none
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::axpy(): Argument #6 ($Y) must have the dtype float32 of the other buffers, but has float64
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::axpy(): Argument #6 ($Y) must have the dtype float32 of the other buffers, but has none
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::dot(): Argument #4 ($X) must have the dtype float32 or float64, but has complex64
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::dotc(): Argument #4 ($X) must have the dtype complex64 or complex128, but has float32
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::nrm2(): Argument #2 ($R) must have the dtype float32 of the other buffers, but has float64
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::iamax(): Argument #2 ($R) must have the dtype int32 or uint32, but has float32
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::nrm2(): Argument #2 ($R) must hold 5 float32 elements for this call, but holds 4
0
-- objects
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::swap(): Argument #5 ($Y) must belong to the context of $queue
LogicException: The Rindow\OpenCL\Buffer object has not been constructed; call parent::__construct() first
TypeError: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #3 ($X) must be of type Rindow\OpenCL\Buffer, Rindow\OpenCL\HostBuffer given
TypeError: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #6 ($queue) must be of type Rindow\OpenCL\CommandQueue, Rindow\OpenCL\Context given
-- scalars
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #2 ($alpha) must have no imaginary part, since the buffers hold float32
TypeError: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #2 ($alpha) must be a number, or an object with the numbers real and imag, stdClass given
TypeError: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #2 ($alpha) must be of type object|float, string given
TypeError: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #2 ($alpha) must be of type object|float, null given
-- numbers
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #1 ($n) must be from 1 to 2000000000, but is 0
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #4 ($offsetX) must be from 0 to 2000000000, but is -1
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #5 ($incX) must be from 1 to 2000000000, but is -1
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #5 ($incX) must be from 1 to 2000000000, but is 4611686018427387904
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::scal(): Argument #3 ($X) must be used within its first 2000000000 elements
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::axpy(): Argument #6 ($Y) must hold 5 float32 elements for this call, but holds 4
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::omatcopy(): Argument #8 ($ldA) must be from 4 to 2000000000, but is 3
-- modes
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::trmm(): Argument #1 ($order) must be Blas::RowMajor or ColMajor, but is 0
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::trmm(): Argument #2 ($side) must be Blas::Left or Right, but is 121
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::trmm(): Argument #3 ($uplo) must be Blas::Upper or Lower, but is 141
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::trmm(): Argument #4 ($trans) must be Blas::NoTrans, Trans or ConjTrans, but is 114
InvalidArgumentException: Rindow\OpenCL\CLBlast\Blas::trmm(): Argument #5 ($diag) must be Blas::NonUnit or Unit, but is 4294967428
-- images
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::im2col(): Argument #1 ($kernel_mode) must be Math::CROSS_CORRELATION or CONVOLUTION, but is 0
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::im2col(): Argument #10 ($stride_w) must be from 1 to 2000000000, but is 0
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::im2col(): Argument #5 ($kernel_h) must fit the 2 pixels of the padded image, but spans 3
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::im2col(): Argument #8 ($pad_w) must leave the padded image at most 2000000000 pixels across
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::im2col(): Argument #13 ($im_buffer) must be used within its first 2000000000 elements
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::col2im(): Argument #7 ($pad_h) must be a positive multiple of 2, which divides both the stride and the dilation
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::col2im(): Argument #10 ($stride_w) must, times the dilation and the padded size, be at most 500000000
-- batches
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #12 ($batch_count) must be from 1 to 2000000000, but is 0
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #2 ($alpha) must hold 3 elements from its offset 0 on, but holds 2 in all
TypeError: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #2 ($alpha) must be a host buffer, such as a HostBuffer, Rindow\OpenCL\Buffer given
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #2 ($alpha) must have the dtype float32 of the other buffers, but has int8
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #5 ($offsetsX) must have the dtype int64 or uint64, but has int32
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #5 ($offsetsX) must hold offsets from 0 to 2000000000, but holds -1
InvalidArgumentException: Rindow\OpenCL\CLBlast\Math::axpyBatched(): Argument #4 ($X) must hold 5 float32 elements for this call, but holds 4
[1.0,2.0,3.0,4.0]
