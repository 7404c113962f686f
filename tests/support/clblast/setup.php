<?php

// What the CLBlast tests share.

use Rindow\OpenCL\DType;
use Rindow\OpenCL\CLBlast\{Blas, Math};
use Tests\CLBlast\Rig;

require_once __DIR__ . '/../features.php';
foreach (['Complex', 'Operand', 'Rig', 'vector_cases', 'matrix_cases', 'convolution_cases', 'nan_cases'] as $file) {
    require_once __DIR__ . "/$file.php";
}

function ownerOf(string $routine): Blas|Math
{
    return method_exists(Blas::class, $routine) ? new Blas() : new Math();
}

function skipWithoutCLBlast(): void
{
    try {
        new Blas();
    } catch (RuntimeException) {
        exit('skip the CLBlast library is not installed');
    }
}

/** For tests in which CLBlast builds kernels. */
function skipUnlessCLBlastComputes(): void
{
    skipWithoutCLBlast();
    skipUnless(!str_contains(deviceName(), 'Oclgrind'), 'speed for the kernels of CLBlast');
}

function skipUnlessSlowTestsRun(): void
{
    if (getenv('RINDOW_OPENCL_SLOW_TESTS') !== '1') {
        exit('skip CLBlast compiles for minutes: set RINDOW_OPENCL_SLOW_TESTS=1');
    }
    skipUnlessCLBlastComputes();
    needs('double precision');
}

/** Runs each routine's cases, and prints for each dtype how many elements equal those computed in PHP. */
function checkRoutines(array $routines, array $dtypes = ['float32', 'float64', 'complex64', 'complex128']): void
{
    foreach ($routines as $routine) {
        $counts = [];
        foreach ($dtypes as $dtype) {
            $rig = new Rig(constant(DType::class . "::$dtype"));
            ("Tests\\CLBlast\\$routine")($rig);
            $counts[] = "$dtype $rig->agreed";
        }
        echo "$routine: ", implode(', ', $counts), "\n";
    }
}
