<?php

// Loops whose rounds differ only in their numbers and lengths. Each returns a result that shows that it has worked.

use Rindow\OpenCL\{DeviceArray, DType};

function samples(int $rows): DeviceArray
{
    mt_srand(1);
    return floatsOf(array_chunk(array_map(fn () => mt_rand(-100, 100) / 50, range(1, 4 * $rows)), 4));
}

function adam(int $rounds): array
{
    $x = samples(200);
    $y = $x->matmul([1, -1, 1, -1])->evaluate();
    $w = $m = $v = floatsOf([0, 0, 0, 0]);
    for ($t = 1; $t <= $rounds; $t++) {
        $gradient = $x->transpose()->matmul($x->matmul($w) - $y) / 200;
        $m = 0.9 * $m + 0.1 * $gradient;
        $v = 0.999 * $v + 0.001 * $gradient * $gradient;
        $w = $w - 0.1 * ($m / (1 - 0.9 ** $t)) / (($v / (1 - 0.999 ** $t))->sqrt() + 1e-8);
    }
    return array_map(fn ($weight) => $weight <=> 0, $w->toArray());
}

function sgd(int $rounds): array
{
    $x = samples(200);
    $y = ($x->matmul([2, 0, -3, 1]) + 5)->evaluate();
    [$w, $b] = [floatsOf([0, 0, 0, 0]), floatsOf([0])];
    for ($t = 0; $t < $rounds; $t++) {
        $batch = $t % 2 * 100 . ':' . ($t % 2 + 1) * 100;
        $error = $x[$batch]->matmul($w) + $b - $y[$batch];
        $w = $w - 0.004 * $error->matmul($x[$batch]);
        $b = $b - 0.4 * $error->mean(keepDims: true);
    }
    return array_map(fn ($weight) => (int) round($weight), [...$w->toArray(), ...$b->toArray()]);
}

function kMeans(int $rounds): array
{
    $x = (samples(200) / 10 + floatsOf(array_map(fn ($i) => [$i % 2 * 8], range(1, 200))))->evaluate();
    $centres = floatsOf([[1, 1, 1, 1], [5, 5, 5, 5]]);
    for ($t = 0; $t < $rounds; $t++) {
        $differences = $x[':, None'] - $centres;
        $members = ($differences * $differences)->sum(2)->argmin(1)->eq([[0], [1]])->astype(DType::float32);
        $centres = $members->matmul($x) / $members->sum(1, true);
    }
    return array_map(fn ($centre) => (int) round($centre[0]), $centres->toArray());
}

function stencil(int $rounds): array
{
    $heat = floatsOf([0, 0, 0, 0, 0, 8]);
    for ($t = 0; $t < $rounds; $t++) {
        $heat = DeviceArray::concat([$heat[':1'], ($heat[':-2'] + $heat['2:']) / 2, $heat['-1:']]);
    }
    return array_map(fn ($degrees) => (int) round($degrees), $heat->toArray());
}

function spring(int $rounds): array
{
    [$place, $speed] = [floatsOf([1, 2]), floatsOf([0, 0])];
    for ($t = 0; $t < $rounds; $t++) {
        $speed = $speed - $place * (M_PI / $rounds);
        $place = $place + $speed * (M_PI / $rounds);
    }
    return array_map(fn ($x) => (int) round($x), $place->toArray());
}

function powerIteration(int $rounds): array
{
    [$matrix, $vector] = [floatsOf([[9, 12], [12, 16]]) + floatsOf([[1, 0], [0, 1]]), floatsOf([1, 0])];
    for ($t = 0; $t < $rounds; $t++) {
        $vector = $matrix->matmul($vector);
        $vector = ($vector / $vector->norm(keepDims: true))->flatten();
    }
    return array_map(fn ($x) => (int) round(5 * $x), $vector->toArray());
}

function search(int $rounds): array
{
    for ($t = 0; $t < $rounds; $t++) {
        $vectors = DeviceArray::normal([2100 + 29 * $t, 40], 1, DType::float32)->evaluate();
        $best = $vectors[':' . (2 + $t % 3)]->matmul($vectors->transpose())->topK(9 + $t % 7)[1];
    }
    return array_column(array_slice($best->toArray(), 0, 2), 0);
}
