<?php

// The Rindow libraries are no part of this project. RINDOW_OPENCL_LIBRARIES names an autoloader that finds them.

use Rindow\Math\Matrix\MatrixOperator;
use Rindow\OpenCL\MathMatrix\NativeService;

const DRIVER_AUTOLOADER = __DIR__ . '/../../../packages/math-matrix-driver/autoload.php';

/** Loads the libraries, and this checkout's driver in front of any that is installed with them. */
function loadLibraries(): void
{
    // It may also find Rubix ML, some of whose dependencies use what PHP has deprecated.
    @require_once getenv('RINDOW_OPENCL_LIBRARIES');
    require_once DRIVER_AUTOLOADER;
}

/** Loads the driver over our own declarations of the libraries, which is enough for all but NativeService. */
function loadDriverAlone(): void
{
    require_once __DIR__ . '/declarations/polite-math.php';
    require_once __DIR__ . '/declarations/math-matrix.php';
    require_once DRIVER_AUTOLOADER;
}

/** For SKIPIF sections. */
function skipWithoutLibraries(string ...$classes): void
{
    if (!getenv('RINDOW_OPENCL_LIBRARIES')) {
        exit('skip RINDOW_OPENCL_LIBRARIES does not name a vendor/autoload.php with rindow-math-matrix');
    }
    loadLibraries();
    foreach ([MatrixOperator::class, ...$classes] as $class) {
        class_exists($class) || exit("skip RINDOW_OPENCL_LIBRARIES does not find $class");
    }
}

/** For SKIPIF sections. */
function skipUnlessAccelerated(string ...$classes): void
{
    skipWithoutLibraries(...$classes);
    $reason = (new NativeService())->whyNotAccelerated();
    $reason === null || exit("skip $reason");
}
