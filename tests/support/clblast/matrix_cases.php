<?php

// For each routine on matrices: calls in every mode, and the same arithmetic on the model.

namespace Tests\CLBlast;

use Rindow\OpenCL\{DType, HostBuffer};
use Rindow\OpenCL\CLBlast\Blas;

const ORDERS = [Blas::RowMajor, Blas::ColMajor];
const TRANSPOSES = [Blas::NoTrans, Blas::Trans, Blas::ConjTrans];
const SIDES = [Blas::Left, Blas::Right];
const TRIANGLES = [Blas::Upper, Blas::Lower];

// The model's matrices are functions from a row and a column to an element.

function op(Operand $matrix, int $trans = Blas::NoTrans): callable
{
    return fn ($row, $column) => $matrix->at($row, $column, $trans);
}

function transposed(callable $matrix): callable
{
    return fn ($row, $column) => $matrix($column, $row);
}

function product(callable $left, callable $right, int $inner): callable
{
    return fn ($row, $column) => Complex::sum($inner, fn ($i) => $left($row, $i)->times($right($i, $column)));
}

function sidedProduct(int $side, callable $square, callable $other, int $size): callable
{
    return $side === Blas::Left ? product($square, $other, $size) : product($other, $square, $size);
}

function blend(Complex $alpha, callable $first, Complex $beta, callable $second): callable
{
    return fn (...$place) => $alpha->times($first(...$place))->plus($beta->times($second(...$place)));
}

function inTriangle(int $uplo, int $row, int $column): bool
{
    return $uplo === Blas::Upper ? $row <= $column : $row >= $column;
}

function triangular(Operand $matrix, int $uplo, int $trans, int $diag): callable
{
    return fn ($row, $column) => match (true) {
        $row === $column && $diag === Blas::Unit => new Complex(1),
        inTriangle($uplo, ...($trans === Blas::NoTrans ? [$row, $column] : [$column, $row]))
            => $matrix->at($row, $column, $trans),
        default => new Complex(),
    };
}

function gemv(Rig $rig): void
{
    foreach (Rig::combinations(ORDERS, TRANSPOSES) as [$order, $trans]) {
        [$m, $n] = [7, 12];
        [$rows, $columns] = $trans === Blas::NoTrans ? [$m, $n] : [$n, $m];
        [$a, $x, $y] = [$rig->matrix($order, $m, $n), $rig->vector($columns, true), $rig->vector($rows, true)];
        $rig->call('gemv', $order, $trans, $m, $n, $alpha = $rig->number(), $a, $x, $beta = $rig->number(), $y);
        $y->update($rows, 1, blend($alpha, product(op($a, $trans), op($x), $columns), $beta, op($y)));
        $rig->compare($y);
    }
}

function omatcopy(Rig $rig): void
{
    foreach (Rig::combinations(ORDERS, TRANSPOSES) as [$order, $trans]) {
        [$m, $n] = [7, 12];
        $shape = $trans === Blas::NoTrans ? [$m, $n] : [$n, $m];
        [$a, $b] = [$rig->matrix($order, $m, $n), $rig->matrix($order, ...$shape)];
        $rig->call('omatcopy', $order, $trans, $m, $n, $alpha = $rig->number(), $a, $b);
        $b->update(...[...$shape, fn ($row, $column) => $alpha->times($a->at($row, $column, $trans))]);
        $rig->compare($b);
    }
}

/** The leading arguments of a gemm, its A, B and C with $spare elements, and what runs it on the model. */
function products(Rig $rig, int $spare = 0): iterable
{
    foreach (Rig::combinations(ORDERS, TRANSPOSES, TRANSPOSES) as [$order, $transA, $transB]) {
        [$m, $n, $k] = [5, 9, 7];
        $a = $rig->matrix($order, $m, $k, true, $transA, $spare);
        $b = $rig->matrix($order, $k, $n, true, $transB, $spare);
        $c = $rig->matrix($order, $m, $n, spare: $spare);
        $product = product(op($a, $transA), op($b, $transB), $k);
        $model = fn ($alpha, $beta) => $c->update($m, $n, blend($alpha, $product, $beta, op($c)));
        yield [[$order, $transA, $transB, $m, $n, $k], $a, $b, $c, $model];
    }
}

function gemm(Rig $rig): void
{
    foreach (products($rig) as [$shape, $a, $b, $c, $model]) {
        [$alpha, $beta] = [$rig->number(), $rig->number()];
        $rig->call('gemm', ...[...$shape, $alpha, $a, $b, $beta, $c]);
        $model($alpha, $beta);
        $rig->compare($c);
    }
}

function gemmStridedBatched(Rig $rig): void
{
    foreach (products($rig, 240) as [$shape, $a, $b, $c, $model]) {
        [$alpha, $beta] = [$rig->number(), $rig->number()];
        $rig->call('gemmStridedBatched', ...[...$shape, $alpha, $a, 101, $b, 0, $beta, $c, 120, 3]);
        for ($batch = 0; $batch < 3; $batch++, $a->offset += 101, $c->offset += 120) {
            $model($alpha, $beta);
        }
        $rig->compare($c);
    }
}

function gemmBatched(Rig $rig): void
{
    foreach (products($rig, 240) as [$shape, $a, $b, $c, $model]) {
        // The first entry of each list is skipped by its offset.
        [$alphas, $betas] = array_chunk(array_map($rig->number(...), range(1, 8)), 4);
        $offsets = [[-1, 200, 0, 33], [-1, 4, 4, 90], [-1, 120, 240, 0]];
        [$first, $second, $third] = array_map(
            fn ($matrix, $list) => [$matrix->buffer, HostBuffer::fromArray($list, DType::int64), 1, $matrix->step],
            [$a, $b, $c],
            $offsets
        );
        $arguments = [...$shape, $rig->host($alphas), 1, ...$first, ...$second, $rig->host($betas), 1, ...$third, 3];
        $rig->call('gemmBatched', ...$arguments);
        foreach ([1, 2, 3] as $batch) {
            [$a->offset, $b->offset, $c->offset] = array_column($offsets, $batch);
            $model($alphas[$batch], $betas[$batch]);
        }
        $rig->compare($c);
    }
}

function symm(Rig $rig): void
{
    foreach (Rig::combinations(ORDERS, SIDES, TRIANGLES) as [$order, $side, $uplo]) {
        [$m, $n] = [5, 9];
        $size = $side === Blas::Left ? $m : $n;
        [$a, $b, $c] = [$rig->matrix($order, $size, $size), $rig->matrix($order, $m, $n), $rig->matrix($order, $m, $n)];
        $rig->call('symm', $order, $side, $uplo, $m, $n, $alpha = $rig->number(), $a, $b, $beta = $rig->number(), $c);
        $symmetric = fn ($i, $j) => inTriangle($uplo, $i, $j) ? $a->at($i, $j) : $a->at($j, $i);
        $c->update($m, $n, blend($alpha, sidedProduct($side, $symmetric, op($b), $size), $beta, op($c)));
        $rig->compare($c);
    }
}

function rankUpdate(Rig $rig, string $routine, int $factorCount): void
{
    foreach (Rig::combinations(ORDERS, TRIANGLES, TRANSPOSES) as [$order, $uplo, $trans]) {
        [$n, $k, $alpha, $beta] = [9, 5, $rig->number(), $rig->number()];
        $factors = array_map(fn () => $rig->matrix($order, $n, $k, true, $trans), range(1, $factorCount));
        $c = $rig->matrix($order, $n, $n);
        $rig->call($routine, ...[$order, $uplo, $trans, $n, $k, $alpha, ...$factors, $beta, $c]);
        // These routines never conjugate.
        $plain = $trans === Blas::NoTrans ? Blas::NoTrans : Blas::Trans;
        $half = product(op($factors[0], $plain), transposed(op(end($factors), $plain)), $k);
        $whole = $factorCount === 1 ? $half : fn ($i, $j) => $half($i, $j)->plus($half($j, $i));
        $result = blend($alpha, $whole, $beta, op($c));
        $c->update($n, $n, fn ($i, $j) => inTriangle($uplo, $i, $j) ? $result($i, $j) : null);
        $rig->compare($c);
    }
}

function syrk(Rig $rig): void
{
    rankUpdate($rig, 'syrk', 1);
}

function syr2k(Rig $rig): void
{
    rankUpdate($rig, 'syr2k', 2);
}

/** The leading arguments of a trmm, its A and B, and what turns the model of B into its product with A. */
function triangularProducts(Rig $rig): iterable
{
    foreach (Rig::combinations(ORDERS, SIDES, TRIANGLES, TRANSPOSES, [Blas::NonUnit, Blas::Unit]) as $modes) {
        [[$order, $side, $uplo, $trans, $diag], $m, $n] = [$modes, 5, 18];
        $size = $side === Blas::Left ? $m : $n;
        [$a, $b] = [$rig->matrix($order, $size, $size), $rig->matrix($order, $m, $n)];
        // A heavy diagonal keeps the solution accurate.
        $a->update($size, $size, fn ($i, $j) => $i === $j ? null : $a->at($i, $j)->times(new Complex(1 / 32)));
        $product = sidedProduct($side, triangular($a, $uplo, $trans, $diag), op($b), $size);
        $model = fn ($alpha) => $b->update($m, $n, fn ($i, $j) => $alpha->times($product($i, $j)));
        yield [[...$modes, $m, $n], $rig->upload($a), $b, $model];
    }
}

function trmm(Rig $rig): void
{
    foreach (triangularProducts($rig) as [$shape, $a, $b, $model]) {
        $rig->call('trmm', ...[...$shape, $alpha = $rig->number(), $a, $b]);
        $model($alpha);
        $rig->compare($b);
    }
}

/** The model multiplies a known solution by A / alpha, and the routine must bring that solution back. */
function trsm(Rig $rig): void
{
    foreach (triangularProducts($rig) as [$shape, $a, $b, $model]) {
        [$solution, $alpha] = [$b->model, $rig->number()];
        $model($alpha->conjugate()->times(new Complex(1 / $alpha->times($alpha->conjugate())->real)));
        $rig->call('trsm', ...[...$shape, $alpha, $a, $rig->upload($b)]);
        $b->model = $solution;
        $rig->compare($b);
    }
}
