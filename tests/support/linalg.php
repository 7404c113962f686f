<?php

// What the tests of LinAlg share.

require_once __DIR__ . '/Residuals.php';
require_once __DIR__ . '/features.php';

/** For SKIPIF sections. */
function skipWithoutLapack(): void
{
    $thrown = thrownBy(fn () => Rindow\OpenCL\LinAlg::det([[1]]));
    if (str_contains($thrown?->getMessage() ?? '', 'install OpenBLAS')) {
        exit('skip this system has no OpenBLAS');
    }
}

/** For the SKIPIF section of a test that sets the workaround GroupsOnCpu. */
function skipWithoutGroups(): void
{
    onSimulator() and exit('skip a simulator is too slow for that');
    skipUnless(deviceInfo(Rindow\OpenCL\OpenCL::CL_DEVICE_MAX_WORK_GROUP_SIZE) >= 256, 'groups of 256 items');
    if (isPlainCpu() && str_starts_with(deviceInfo(Rindow\OpenCL\OpenCL::CL_DRIVER_VERSION), '7.')) {
        exit('skip PoCL 7 miscompiles the barriers of a GPU\'s kernels');
    }
}

/**
 * Runs code in a new PHP that has these helpers, with all arrays on the device. Then it prints which kernels of LinAlg
 * ran, and whether an argument was mapped for LAPACK, as it is after a kernel has given up.
 */
function showWays(string $code, array $settings = []): void
{
    $trace = scratchDirectory() . '/trace.json';
    $prelude = 'use Rindow\OpenCL\{DeviceArray, LinAlg, Tests\Residuals}; require SUPPORT . "/linalg.php";';
    $settings += ['rindow_opencl.trace' => $trace, 'rindow_opencl.host_limit' => '0'];
    showChild($prelude . $code, settings: $settings);
    $commands = file_get_contents($trace);
    $names = ['factor_each', 'factor_in_teams', 'lu_columns', 'substitute', 'cholesky_panel', 'tridiagonalize'];
    $names[] = 'clEnqueueMapBuffer';
    $ran = array_filter($names, fn (string $name) => str_contains($commands, "\"$name\""));
    echo 'by ', str_replace('clEnqueueMapBuffer', 'LAPACK', implode(', ', $ran)) ?: 'products alone', "\n";
}
