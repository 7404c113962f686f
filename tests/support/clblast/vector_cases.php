<?php

// For each routine on vectors: calls, and the same arithmetic on the model.

namespace Tests\CLBlast;

use Rindow\OpenCL\{Buffer, DType, HostBuffer};

/** A length and two vectors. CLBlast has other kernels for round lengths without gaps. */
function vectorPairs(Rig $rig): iterable
{
    foreach ([[1, true], [37, true], [37, false], [4096, false]] as [$n, $gaps]) {
        yield [$n, $rig->vector($n, $gaps), $rig->vector($n, $gaps)];
    }
}

function scal(Rig $rig): void
{
    foreach (vectorPairs($rig) as [$n, $x]) {
        $rig->call('scal', $n, $alpha = $rig->number(), $x);
        $x->update($n, 1, fn ($i) => $alpha->times($x->at($i)));
        $rig->compare($x);
    }
}

function axpy(Rig $rig): void
{
    foreach (vectorPairs($rig) as [$n, $x, $y]) {
        $rig->call('axpy', $n, $alpha = $rig->number(), $x, $y);
        $y->update($n, 1, fn ($i) => $alpha->times($x->at($i))->plus($y->at($i)));
        $rig->compare($x, $y);
    }
}

function copy(Rig $rig): void
{
    foreach (vectorPairs($rig) as [$n, $x, $y]) {
        $rig->call('copy', $n, $x, $y);
        $y->update($n, 1, $x->at(...));
        $rig->compare($x, $y);
    }
}

function swap(Rig $rig): void
{
    foreach (vectorPairs($rig) as [$n, $x, $y]) {
        $rig->call('swap', $n, $x, $y);
        $before = clone $x;
        $x->update($n, 1, $y->at(...));
        $y->update($n, 1, $before->at(...));
        $rig->compare($x, $y);
    }
}

function hadamard(Rig $rig): void
{
    foreach (vectorPairs($rig) as [$n, $x, $y]) {
        $z = $rig->vector($n, $x->offset > 0);
        $rig->call('hadamard', $n, $alpha = $rig->number(), $x, $y, $beta = $rig->number(), $z);
        $z->update($n, 1, fn ($i) => $alpha->times($x->at($i))->times($y->at($i))->plus($beta->times($z->at($i))));
        $rig->compare($z);
    }
}

function axpyBatched(Rig $rig): void
{
    [$n, $x, $y] = [9, $rig->vector(40, true), $rig->vector(40, true)];
    // The first entry of each list is skipped by its offset.
    $alphas = array_map($rig->number(...), range(0, 3));
    [$xOffsets, $yOffsets] = [[-1, 7, 0, 7], [-1, 30 * $y->step, 1, 15 * $y->step]];
    $rig->call(
        'axpyBatched',
        ...[$n, $rig->host($alphas), 1],
        ...[$x->buffer, HostBuffer::fromArray($xOffsets, DType::int64), 1, $x->step],
        ...[$y->buffer, HostBuffer::fromArray($yOffsets, DType::int64), 1, $y->step, 3]
    );
    foreach ([1, 2, 3] as $batch) {
        [$x->offset, $y->offset] = [$xOffsets[$batch], $yOffsets[$batch]];
        $y->update($n, 1, fn ($i) => $alphas[$batch]->times($x->at($i))->plus($y->at($i)));
    }
    $rig->compare($y);
}

/** $term takes an element of each vector that the routine has. $finish turns the sum of the terms into the result. */
function reduction(Rig $rig, string $routine, int $vectors, callable $term, ?callable $finish = null): void
{
    foreach (vectorPairs($rig) as [$n, $x, $y]) {
        $r = $rig->block(2);
        $rig->call($routine, $n, $r->buffer, $r->offset, ...array_slice([$x, $y], 0, $vectors));
        $sum = Complex::sum($n, fn ($i) => $term($x->at($i), $y->at($i)));
        $r->update(1, 1, fn () => $finish ? $finish($sum) : $sum);
        $rig->compare($r);
    }
}

function dot(Rig $rig): void
{
    reduction($rig, 'dot', 2, fn ($x, $y) => $x->times($y));
}

function dotu(Rig $rig): void
{
    reduction($rig, 'dotu', 2, fn ($x, $y) => $x->times($y));
}

function dotc(Rig $rig): void
{
    reduction($rig, 'dotc', 2, fn ($x, $y) => $x->conjugate()->times($y));
}

function sum(Rig $rig): void
{
    reduction($rig, 'sum', 1, fn ($x) => $x);
}

function asum(Rig $rig): void
{
    reduction($rig, 'asum', 1, fn ($x) => new Complex($x->magnitude()));
}

function nrm2(Rig $rig): void
{
    reduction($rig, 'nrm2', 1, fn ($x) => $x->conjugate()->times($x), fn ($sum) => new Complex(sqrt($sum->real)));
}

/** The routine must find an element of the highest $rank. One element with $planted parts stands out. */
function search(Rig $rig, string $routine, array $planted, callable $rank): void
{
    foreach (vectorPairs($rig) as [$n, $x]) {
        $outlier = new Complex(...($rig->complex ? $planted : [array_sum($planted)]));
        $x->update($n, 1, fn ($i) => $i === intdiv(2 * $n, 3) ? $outlier : null);
        $r = Buffer::fromArray($rig->queue->getContext(), [-1, -1, -1], DType::int32);
        $rig->call($routine, $n, $r, 1, $rig->upload($x));
        $ranks = array_map(fn ($i) => $rank($x->at($i)), range(0, $n - 1));
        $found = $r->toArray($rig->queue);
        $rig->expect($found === [-1, array_search(max($ranks), $ranks), -1], "$routine gave " . json_encode($found));
        $rig->agreed += count($found);
    }
}

function iamax(Rig $rig): void
{
    search($rig, 'iamax', [0, -20], fn ($x) => $x->magnitude());
}

function iamin(Rig $rig): void
{
    search($rig, 'iamin', [0.25, -0.5], fn ($x) => -$x->magnitude());
}

function imax(Rig $rig): void
{
    search($rig, 'imax', [5, 0], fn ($x) => $x->real);
}

function imin(Rig $rig): void
{
    search($rig, 'imin', [-5, 0], fn ($x) => -$x->real);
}
