<?php

// Small data sets in Fashion-MNIST's format, and their nearest neighbours computed in PHP.

/** A seeded image that is dark but for a few pixels, so that PHP can compare many of them quickly. */
function sparseImage(int $seed): string
{
    mt_srand($seed);
    $image = str_repeat("\0", 784);
    foreach ([0, 15, 16, 391, 782, 783] as $pixel) {
        $image[$pixel] = chr(mt_rand(0, 3) * 85);
    }
    return $image;
}

/** Writes the two files of one half ("train" or "t10k"). An image's label is its index modulo 10. */
function writeIdx(string $directory, string $half, array $images): void
{
    $labels = implode(array_map(fn ($index) => chr($index % 10), array_keys($images)));
    $count = count($images);
    file_put_contents("$directory/$half-images-idx3-ubyte", pack('N*', 0x803, $count, 28, 28) . implode($images));
    file_put_contents("$directory/$half-labels-idx1-ubyte", pack('N*', 0x801, $count) . $labels);
}

/** The first of the nearest images, and its squared distance. */
function nearestInPhp(array $images, string $query): array
{
    $distances = [];
    foreach ($images as $image) {
        $differences = $image ^ $query;
        $distance = 0;
        for ($i = strspn($differences, "\0"); $i < 784; $i += 1 + strspn($differences, "\0", $i + 1)) {
            $distance += (ord($image[$i]) - ord($query[$i])) ** 2;
        }
        $distances[] = $distance;
    }
    return ['index' => array_search(min($distances), $distances, true), 'distance' => min($distances)];
}
