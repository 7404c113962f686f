<?php

// Rubix ML is no part of this project. The tests run on it if RINDOW_OPENCL_LIBRARIES names an autoloader that finds
// it, and otherwise on our declarations.

use Rubix\ML\{Estimator, Pipeline};

is_dir(__DIR__ . '/../../../packages/rubix') || exit('skip packages/rubix is tested in a checkout only');
if (getenv('RINDOW_OPENCL_LIBRARIES')) {
    // Some of its dependencies use what PHP has deprecated.
    @require_once getenv('RINDOW_OPENCL_LIBRARIES');
}
if (!interface_exists(Estimator::class)) {
    foreach (['interfaces', 'library', 'kernels'] as $name) {
        require_once __DIR__ . "/declarations/$name.php";
    }
}
require_once __DIR__ . '/../../../packages/rubix/autoload.php';

/** For SKIPIF sections. */
function skipWithoutRubix(): void
{
    class_exists(Pipeline::class) || exit('skip RINDOW_OPENCL_LIBRARIES names no autoloader that finds Rubix ML');
}
