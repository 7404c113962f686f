<?php

// Draws the Mandelbrot set, with a closure that map() runs on the device for each pixel.
// Usage: tools/run examples/mandelbrot.php [--width=1200] [--output=mandelbrot.png]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples\Mandelbrot;

use Exception;
use Rindow\OpenCL\{DeviceArray, DType};

use function Rindow\OpenCL\Examples\{commandLine, saveGlowing};

require __DIR__ . '/support/options.php';
require __DIR__ . '/support/pictures.php';

const ROUNDS = 100;

try {
    $options = commandLine(['width' => 1200, 'output' => 'mandelbrot.png']);
    // A row and a column, which map() broadcasts to every pair.
    $xs = DeviceArray::linspace(-2.2, 0.8, $options['width'], DType::float32);
    $ys = DeviceArray::linspace(1.125, -1.125, (int) ceil($options['width'] * 0.75), DType::float32)[':, None'];

    $levels = $xs->map(function (float $x, float $y): float {
        $real = $imaginary = 0.0;
        for ($round = 0; $round < ROUNDS; $round++) {
            [$real, $imaginary] = [$real * $real - $imaginary * $imaginary + $x, 2 * $real * $imaginary + $y];
            if ($real * $real + $imaginary * $imaginary > 4) {
                return sqrt(($round + 1) / ROUNDS);   // the later it escapes, the brighter
            }
        }
        return 0.0;
    }, $ys);
    saveGlowing($levels, $options['output']);
} catch (Exception $e) {
    fwrite(STDERR, "mandelbrot.php: {$e->getMessage()}\n");
    exit(1);
}
