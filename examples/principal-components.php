<?php

// Draws the principal components of Fashion-MNIST: the patterns along which its images differ most.
// Usage: tools/run examples/principal-components.php [--images=60000] [--output=components.png]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Exception;
use Rindow\OpenCL\{DeviceArray, DType, LinAlg};

require __DIR__ . '/support/FashionMnist.php';
require __DIR__ . '/support/options.php';
require __DIR__ . '/support/pictures.php';

try {
    $training = FashionMnist::training();
    $options = commandLine(['images' => $training->count, 'output' => 'components.png']);
    $pixels = DeviceArray::fromString($training->images($options['images']), DType::uint8, [-1, FashionMnist::PIXELS]);
    $images = $pixels->astype(DType::float32);
    $centred = $images - $images->mean(axis: 0);

    // The eigenvalues ascend, and each eigenvector is a column.
    [$variances, $vectors] = LinAlg::eigh($centred->transpose()->matmul($centred));
    $shares = $variances->flip()[':16'] / $variances->sum();
    $components = $vectors->transpose()->flip(0)[':16'];
    printf("the first component explains %.1f%% of the variance, ", 100 * $shares[':1']->sum());
    printf("and 16 explain %.1f%%\n", 100 * $shares->sum());

    // An eigenvector may have either sign. Dividing by its strongest pixel makes that white.
    $strongest = $components->takeAlong($components->abs()->argmax(axis: 1, keepDims: true));
    $tiles = (($components / $strongest + 1) / 2)->reshape([4, 4, FashionMnist::SIDE, FashionMnist::SIDE]);
    $sheet = $tiles->transpose([0, 2, 1, 3])->reshape([4 * FashionMnist::SIDE, -1]);
    saveGlowing($sheet->repeat(4, axis: 0)->repeat(4, axis: 1), $options['output']);
} catch (Exception $e) {
    fwrite(STDERR, "principal-components.php: {$e->getMessage()}\n");
    exit(1);
}
