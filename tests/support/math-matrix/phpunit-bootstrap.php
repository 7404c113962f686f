<?php

// For tools/math-matrix-tests: makes the library's Selector choose the stack that MATH_MATRIX_STACK names.

use Rindow\Math\Matrix\Drivers\{MatlibExt\MatlibExt, MatlibFFI\MatlibFFI, Selector, Service};
use Rindow\OpenCL\MathMatrix\NativeService;

require __DIR__ . '/libraries.php';
loadLibraries();

if (getenv('MATH_MATRIX_STACK') === 'native') {
    class_alias(NativeService::class, MatlibFFI::class);
}
class_alias(MatlibFFI::class, MatlibExt::class);

$service = (new Selector())->select();
echo $service->info();
if ($service->serviceLevel() < Service::LV_ACCELERATED) {
    exit("This stack is not Accelerated\n");
}
