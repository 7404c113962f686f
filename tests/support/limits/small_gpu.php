<?php

// Runs code on the device as small_gpu.cpp disguises it.

use Rindow\OpenCL\Tests\Faults\Shim;

require_once __DIR__ . '/../arrays.php';
require_once __DIR__ . '/../faults/Shim.php';

function needsSmallGpu(): void
{
    Shim::skipUnlessBuildable();
    skipUnless(!isPocl(7), 'PoCL 7 miscompiles the kernels of a GPU');
    skipUnless(!onSimulator(), 'the simulator is too slow for arrays that fill a buffer');
}

/** Prints what the script prints, and how it has ended. */
function runOnSmallGpu(string $script, bool $hasFloat64 = true): void
{
    $library = scratchDirectory() . '/small_gpu.so';
    $options = ['-std=c++17', '-shared', '-fPIC', '-o', $library, __DIR__ . '/small_gpu.cpp'];
    echo runProcess([getenv('CXX') ?: 'g++', ...$options, '-Wl,--no-as-needed', '-l:libOpenCL.so.1', '-ldl'])[0];
    // In disguise, Mesa's CPU device would go without that.
    $workarounds = str_contains(deviceName(), 'llvmpipe') ? 'HiddenArgumentsFirst' : '';
    $settings = ['opencl_library' => $library, 'cache' => 0, 'workarounds' => $workarounds];
    $command = phpCommand(...extensionOptions($settings), ...[$script]);
    echo implode('', runProcess($command, environment: $hasFloat64 ? [] : ['WITHOUT_FLOAT64' => '1'])), "\n";
}
