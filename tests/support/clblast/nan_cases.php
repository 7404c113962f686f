<?php

// Each routine that has a beta, with one of 0 and an output that holds NaN.

namespace Tests\CLBlast;

use Rindow\OpenCL\{DType, HostBuffer};
use Rindow\OpenCL\CLBlast\Blas;

/** Makes $result the model of $output, and puts NaN on the device wherever that gives a value. */
function expectOverNan(Rig $rig, Operand $output, int $rows, int $columns, callable $result): Operand
{
    $output->update($rows, $columns, fn (...$place) => $result(...$place) ? new Complex(NAN) : null);
    $rig->upload($output)->update($rows, $columns, $result);
    return $output;
}

function vectorsOverNan(Rig $rig): void
{
    [$n, $one, $zero] = [7, new Complex(1), new Complex()];
    foreach ([false, true] as $gaps) {
        [$a, $x] = [$rig->matrix(Blas::RowMajor, $n, $n), $rig->vector($n, $gaps)];
        $y = expectOverNan($rig, $rig->vector($n, $gaps), $n, 1, product(op($a), op($x), $n));
        $rig->call('gemv', Blas::RowMajor, Blas::NoTrans, $n, $n, $one, $a, $x, $zero, $y);
        $z = expectOverNan($rig, $rig->vector($n, $gaps), $n, 1, fn ($i) => $x->at($i)->times($y->at($i)));
        $rig->call('hadamard', $n, $one, $x, $y, $zero, $z);
        $rig->call('gemv', Blas::RowMajor, Blas::NoTrans, $n, $n, $one, $a, $x, $zero, $x);
        $x->update($n, 1, op($y));
        $rig->compare($x, $y, $z);
    }
}

function matricesOverNan(Rig $rig): void
{
    [$n, $one, $zero, $rows, $plain] = [6, new Complex(1), new Complex(), Blas::RowMajor, Blas::NoTrans];
    [$a, $b] = [$rig->matrix($rows, $n, $n), $rig->matrix($rows, $n, $n)];
    $over = fn ($result) => expectOverNan($rig, $rig->matrix($rows, $n, $n), $n, $n, $result);
    $upper = fn ($result) => fn ($i, $j) => $i <= $j ? $result($i, $j) : null;
    [$shape, $ab] = [[$rows, $plain, $plain, $n, $n, $n], product(op($a), op($b), $n)];

    $rig->call('gemm', ...[...$shape, $one, $a, $b, $zero, $c[] = $over($ab)]);
    $rig->call('gemmStridedBatched', ...[...$shape, $one, $a, 0, $b, 0, $zero, $c[] = $over($ab), $n * $n, 1]);
    $batch = fn ($of) => [$of->buffer, HostBuffer::fromArray([$of->offset], DType::int64), 0, $of->step];
    $factors = [$rig->host([$one]), 0, ...$batch($a), ...$batch($b)];
    $rig->call('gemmBatched', ...[...$shape, ...$factors, $rig->host([$zero]), 0, ...$batch($c[] = $over($ab)), 1]);

    $symmetric = product(fn ($i, $j) => $a->at(min($i, $j), max($i, $j)), op($b), $n);
    $rig->call('symm', $rows, Blas::Left, Blas::Upper, $n, $n, $one, $a, $b, $zero, $c[] = $over($symmetric));
    $square = $upper(product(op($a), transposed(op($a)), $n));
    $rig->call('syrk', $rows, Blas::Upper, $plain, $n, $n, $one, $a, $zero, $c[] = $over($square));
    $half = product(op($a), transposed(op($b)), $n);
    $both = $upper(fn ($i, $j) => $half($i, $j)->plus($half($j, $i)));
    $rig->call('syr2k', $rows, Blas::Upper, $plain, $n, $n, $one, $a, $b, $zero, $c[] = $over($both));
    $rig->compare(...$c);
}
