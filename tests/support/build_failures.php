<?php

use Rindow\OpenCL\{BuildException, Context, OpenCL, Program};

require_once __DIR__ . '/classic.php';

const FACTOR_SOURCE = 'kernel void saxpy(global float *x, global float *y, float a)
    { y[get_global_id(0)] += FACTOR * x[get_global_id(0)]; }';

/** Prints a BuildException's first words and code, and whether its message and its log both name $culprit. */
function showBuildFailure(callable $call, string $culprit): void
{
    try {
        $call();
    } catch (BuildException $e) {
        $logged = str_contains($e->getBuildLog(), $culprit) && str_contains($e->getMessage(), trim($e->getBuildLog()));
        // NVIDIA keeps no log of a failed link, and the message then says so.
        if ($e->getCode() === OpenCL::CL_LINK_PROGRAM_FAILURE && str_contains(deviceName(), 'NVIDIA')) {
            $logged = $logged || str_ends_with($e->getMessage(), 'the driver gave no log');
        }
        show([strtok($e->getMessage(), ' '), $e->getCode(), $e->getErrorName(), $logged]);
    }
}

/** Fails a build and a compile, and prints what each device of the context says of them. */
function showBuildFailures(Context $context): void
{
    $devices = $context->getDevices();
    $indexes = range(0, count($devices) - 1);

    foreach (['build', 'compile'] as $step) {
        $program = new Program($context, FACTOR_SOURCE);
        showBuildFailure(fn () => $program->$step(options: '-DFACTOR=misspelt'), 'misspelt');
        foreach ($indexes as $index) {
            $log = $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_LOG, $devices->getOne($index));
            show([
                $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_STATUS, null, $index),
                $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS, $devices, $index),
                str_contains($log, 'misspelt'),
                $program->getBuildInfo(OpenCL::CL_PROGRAM_BINARY_TYPE, $devices, $index),
            ]);
        }
        $program->$step(options: '-DFACTOR=a');
        $mended = $step === 'build' ? $program : new Program($context, [$program], Program::TYPE_COMPILED_PROGRAM);
        show(array_map(fn (int $index) => saxpyResult($mended, $devices->getOne($index)), $indexes));
    }
}

/** Fails a link, and then mends it with the missing function. */
function showLinkFailure(Context $context): void
{
    $main = compiled($context, 'float nowhere(void); ' . FACTOR_SOURCE, '-DFACTOR=nowhere()');
    showBuildFailure(fn () => new Program($context, [$main], Program::TYPE_COMPILED_PROGRAM), 'nowhere');
    $missing = compiled($context, 'float nowhere(void) { return 2; }');
    show(saxpyResult(new Program($context, [$main, $missing], Program::TYPE_COMPILED_PROGRAM)));
}
