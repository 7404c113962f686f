<?php

// Classifies Fashion-MNIST's test images by their nearest neighbour, with arrays alone.
// Usage: tools/run examples/knn-arrays.php [--queries=1000]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/support/FashionMnist.php';
require __DIR__ . '/support/options.php';

/** With pixels from -128 to 127, every sum of 784 products stays below 2 ** 24. So float32 holds it exactly. */
function centred(string $pixels): DeviceArray
{
    return DeviceArray::fromString($pixels, DType::uint8, [-1, FashionMnist::PIXELS])->astype(DType::float32) - 128;
}

[$training, $test] = [FashionMnist::training(), FashionMnist::test()];
$total = commandLine(['queries' => min(1000, $test->count)])['queries'];
$images = centred($training->images())->evaluate();
$squares = ($images * $images)->sum(axis: 1)->astype(DType::int32);
$labels = DeviceArray::fromArray($training->labels());

$guesses = [];
foreach (str_split($test->images($total), 200 * FashionMnist::PIXELS) as $queries) {
    // |q - i|² is |q|² - 2 q·i + |i|², and |q|² is the same for every image. argmin() takes the first of equals.
    $products = centred($queries)->matmul($images->transpose())->astype(DType::int32);
    $guesses[] = $labels[($squares - 2 * $products)->argmin(axis: 1)];
}
echo 'correct: ', DeviceArray::concat($guesses)->eq($test->labels($total))->sum(), " of $total\n";
