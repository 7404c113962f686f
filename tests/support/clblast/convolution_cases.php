<?php

// For each routine on images: calls, and the same arithmetic on the model.

namespace Tests\CLBlast;

use Rindow\OpenCL\CLBlast\Math;

/**
 * The leading arguments of a routine, the elements of its image, and for each tap of the kernel the image index
 * that it reads for each output (null in the padding). Heights and widths differ in every respect.
 */
function convolutions(): iterable
{
    $geometries = [
        [2, 6, 9, 3, 2, 0, 0, 1, 1, 1, 1],
        [3, 7, 10, 2, 3, 1, 2, 2, 3, 3, 1],
        [2, 9, 8, 3, 2, 2, 4, 2, 4, 2, 2],
    ];
    foreach (Rig::combinations([Math::CROSS_CORRELATION, Math::CONVOLUTION], $geometries) as [$mode, $geometry]) {
        [$channels, $height, $width, $kernelH, $kernelW, $padH, $padW, $strideH, $strideW, $gapH, $gapW] = $geometry;
        $starts = fn ($size, $kernel, $pad, $stride, $gap) => array_map(
            fn ($output) => $output * $stride - $pad,
            range(0, intdiv($size + 2 * $pad - $gap * ($kernel - 1) - 1, $stride))
        );
        $taps = fn ($kernel) => $mode === Math::CONVOLUTION ? range($kernel - 1, 0) : range(0, $kernel - 1);
        $tops = $starts($height, $kernelH, $padH, $strideH, $gapH);
        $lefts = $starts($width, $kernelW, $padW, $strideW, $gapW);
        $sources = [];
        foreach (Rig::combinations(range(0, $channels - 1), $taps($kernelH), $taps($kernelW), $tops, $lefts) as $at) {
            [$channel, $y, $x] = [$at[0], $at[3] + $at[1] * $gapH, $at[4] + $at[2] * $gapW];
            $sources[] = $y >= 0 && $y < $height && $x >= 0 && $x < $width
                ? ($channel * $height + $y) * $width + $x
                : null;
        }
        $outputs = count($tops) * count($lefts);
        yield [[$mode, ...$geometry], $channels * $height * $width, array_chunk($sources, $outputs)];
    }
}

function places(Operand ...$blocks): array
{
    return array_merge(...array_map(fn ($block) => [$block->buffer, $block->offset], $blocks));
}

function im2col(Rig $rig): void
{
    foreach (convolutions() as [$shape, $pixels, $taps]) {
        $sources = array_merge(...$taps);
        [$image, $columns] = [$rig->block($pixels), $rig->block(count($sources))];
        $rig->call('im2col', ...$shape, ...places($image, $columns));
        $columns->update(count($sources), 1, fn ($i) => isset($sources[$i]) ? $image->at($sources[$i]) : new Complex());
        $rig->compare($columns);
    }
}

function col2im(Rig $rig): void
{
    foreach (convolutions() as [$shape, $pixels, $taps]) {
        $sources = array_merge(...$taps);
        [$image, $columns] = [$rig->block($pixels), $rig->block(count($sources))];
        $rig->call('col2im', ...$shape, ...places($columns, $image));
        $image->update($pixels, 1, fn ($pixel) => array_reduce(
            array_keys($sources, $pixel, true),
            fn ($sum, $i) => $sum->plus($columns->at($i)),
            $image->at($pixel)
        ));
        $rig->compare($image);
    }
}

function convgemm(Rig $rig): void
{
    foreach (convolutions() as [$shape, $pixels, $taps]) {
        [$kernelCount, $batches, $tapCount, $outputs] = [3, 2, count($taps), count($taps[0])];
        [$images, $kernels] = [$rig->block($batches * $pixels), $rig->block($kernelCount * $tapCount)];
        $result = $rig->block($batches * $kernelCount * $outputs);
        $rig->call('convgemm', ...[...$shape, $kernelCount, $batches, ...places($images, $kernels, $result)]);
        $indexes = [...Rig::combinations(range(0, $batches - 1), range(0, $kernelCount - 1), range(0, $outputs - 1))];
        $term = fn ($tap, $batch, $kernel, $output) => isset($taps[$tap][$output])
            ? $kernels->at($kernel * $tapCount + $tap)->times($images->at($batch * $pixels + $taps[$tap][$output]))
            : new Complex();
        $result->update(count($indexes), 1, fn ($i) => Complex::sum($tapCount, fn ($t) => $term($t, ...$indexes[$i])));
        $rig->compare($result);
    }
}
