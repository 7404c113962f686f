<?php

// Starts the tester, which is written in Python and drives this PHP.

namespace Rindow\OpenCL\Tests\NumPy;

require_once __DIR__ . '/../common.php';

function python(): string
{
    return getenv('PYTHON_WITH_NUMPY') ?: 'python3';
}

/** Where PYTHON_WITH_NUMPY is set, as in CI, a Python that does not work fails the test. */
function skipWithoutNumPy(): void
{
    if (getenv('PYTHON_WITH_NUMPY')) {
        return;
    }
    [$version] = runProcess([python(), '-c', 'import numpy; print(numpy.__version__)'], null, ['LD_PRELOAD' => '']);
    if ((int) $version < 2 || PHP_OS_FAMILY === 'Windows') {
        exit('skip this system has no python3 with NumPy 2, and PYTHON_WITH_NUMPY names none');
    }
}

/** Runs it with the options of tools/numpy, and returns its exit status. */
function compareWithNumPy(string $python, string ...$options): int
{
    $environment = [
        // A sanitizer, or a driver's libstdc++, is meant for PHP alone.
        'LD_PRELOAD' => '',
        'TESTED_PRELOAD' => (string) getenv('LD_PRELOAD'),
        'TESTED_PHP' => json_encode(phpCommand()),
        'OPENBLAS_NUM_THREADS' => '1',
    ];
    $command = [$python, '-B', __DIR__ . '/main.py', ...$options];
    return proc_close(proc_open($command, [], $pipes, null, $environment + getenv()));
}
