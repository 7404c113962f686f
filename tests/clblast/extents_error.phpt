--TEST--
Every buffer of every routine is refused one element short, and taken at its exact size
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipWithoutCLBlast();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCLException};
use Rindow\OpenCL\CLBlast\{Blas, Math};

$context = Context::create();
$queue = new CommandQueue($context);
// A call that passes its checks is stopped by this gate, so nothing is compiled.
$queue->marker(null, $gate = new EventList($context));

// [N] stands for a Buffer that must hold N elements.
[$row, $column, $no, $yes] = [Blas::RowMajor, Blas::ColMajor, Blas::NoTrans, Blas::Trans];
[$x, $y, $result] = [[[6], 1, 2], [[9], 2, 3], [[3], 2]];
[$scalars, $offsets] = [new HostBuffer(2, DType::float32), HostBuffer::fromArray([7, 1], DType::int64)];
$image = [Math::CONVOLUTION, 2, 5, 6, 2, 3, 1, 0, 2, 1, 1, 2];
$calls = [
    'scal' => [3, 1, ...$x],
    'axpy' => [3, 1, ...$x, ...$y],
    'copy swap' => [3, ...$x, ...$y],
    'dot dotu dotc' => [3, ...$result, ...$x, ...$y],
    'asum nrm2 sum iamax iamin imax imin' => [3, ...$result, ...$x],
    'rotg' => [[1], 0, [2], 1, [3], 2, [4], 3],
    'rot' => [3, ...$x, ...$y, 1, 0],
    'rotmg' => [[1], 0, [2], 1, [3], 2, [4], 3, [6], 1],
    'rotm' => [3, ...$x, ...$y, [6], 1],
    'hadamard' => [3, 1, ...$x, ...$y, 1, [3], 0, 1],
    'gemv' => [$row, $yes, 3, 4, 1, [15], 1, 5, ...$x, 1, [4], 0, 1],
    'gemm' => [$column, $yes, $no, 2, 3, 4, 1, [10], 1, 5, [14], 0, 5, 1, [12], 0, 5],
    'symm' => [$row, Blas::Right, Blas::Upper, 2, 3, 1, [13], 0, 5, [8], 0, 5, 1, [9], 1, 5],
    'syrk' => [$row, Blas::Upper, $yes, 2, 3, 1, [12], 0, 5, 1, [7], 0, 5],
    'syr2k' => [$row, Blas::Upper, $no, 2, 3, 1, [8], 0, 5, [9], 1, 5, 1, [7], 0, 5],
    'trmm trsm' => [$column, Blas::Left, Blas::Upper, $no, Blas::Unit, 2, 3, 1, [7], 0, 5, [12], 0, 5],
    'omatcopy' => [$row, $yes, 2, 3, 1, [8], 0, 5, [12], 0, 5],
    'im2col' => [...$image, [61], 1, [74], 2],
    'col2im' => [...$image, [74], 2, [61], 1],
    'convgemm' => [...$image, 4, 3, [180], 0, [49], 1, [72], 0],
    'axpyBatched' => [3, $scalars, 0, [12], $offsets, 0, 2, [10], $offsets, 0, 1, 2],
    'gemmBatched' => [$row, $no, $no, 2, 3, 4, $scalars, 0, [16], $offsets, 0, 5, [25], $offsets, 0, 5,
        $scalars, 0, [15], $offsets, 0, 5, 2],
    'gemmStridedBatched' => [$row, $no, $no, 2, 3, 4, 1, [29], 0, 5, 10, [18], 0, 5, 0, 1, [25], 1, 5, 8, 3],
];

function outcome(string $routine, array $arguments, ?int $short, CommandQueue $queue): string
{
    foreach (array_filter($arguments, 'is_array') as $position => [$size]) {
        $dtype = match (true) {
            $position === 1 && preg_match('/^ia?m(ax|in)$/', $routine) === 1 => DType::int32,
            $routine === 'dotu' || $routine === 'dotc' => DType::complex64,
            default => DType::float32,
        };
        $bytes = (new HostBuffer($size, $dtype))->bytes() - ($position === $short ? 1 : 0);
        $arguments[$position] = new Buffer($queue->getContext(), $bytes, dtype: $dtype);
    }
    try {
        ownerOf($routine)->$routine(...[...$arguments, $queue]);
    } catch (OpenCLException $e) {
        return str_contains($e->getMessage(), 'user event') ? strtok($e->getMessage(), ' ') : $e->getMessage();
    } catch (InvalidArgumentException $e) {
        return preg_replace('/.*\((\$\w+)\) must hold \d+ \w+ elements for this call.*/', '$1', $e->getMessage());
    }
    return 'ran';
}

foreach ($calls as $routines => $arguments) {
    foreach (explode(' ', $routines) as $routine) {
        $shortened = [null, ...array_keys(array_filter($arguments, 'is_array'))];
        echo implode(' ', array_map(fn ($short) => outcome($routine, $arguments, $short, $queue), $shortened)), "\n";
    }
}
?>
--EXPECT--
CLBlastSscal $X
CLBlastSaxpy $X $Y
CLBlastScopy $X $Y
CLBlastSswap $X $Y
CLBlastSdot $R $X $Y
CLBlastCdotu $R $X $Y
CLBlastCdotc $R $X $Y
CLBlastSasum $R $X
CLBlastSnrm2 $R $X
CLBlastSsum $R $X
CLBlastiSamax $R $X
CLBlastiSamin $R $X
CLBlastiSmax $R $X
CLBlastiSmin $R $X
CLBlastSrotg $A $B $C $S
CLBlastSrot $X $Y
CLBlastSrotmg $D1 $D2 $B1 $B2 $P
CLBlastSrotm $X $Y $P
CLBlastShad $X $Y $Z
CLBlastSgemv $A $X $Y
CLBlastSgemm $A $B $C
CLBlastSsymm $A $B $C
CLBlastSsyrk $A $C
CLBlastSsyr2k $A $B $C
CLBlastStrmm $A $B
CLBlastStrsm $A $B
CLBlastSomatcopy $A $B
CLBlastSim2col $im_buffer $col_buffer
CLBlastScol2im $col_buffer $im_buffer
CLBlastSconvgemm $im_buffer $kernel_buffer $result_buffer
CLBlastSaxpyBatched $X $Y
CLBlastSgemmBatched $A $B $C
CLBlastSgemmStridedBatched $A $B $C
