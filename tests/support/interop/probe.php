<?php

// Builds probe.c for the running PHP, and runs a test again with it loaded.

require_once __DIR__ . '/../common.php';

/** The compiler with the headers of this PHP and of include/. */
function compilerCommand(string ...$arguments): array
{
    $phpConfig = dirname(PHP_BINARY) . '/' . preg_replace('/^php/', 'php-config', basename(PHP_BINARY));
    $includes = preg_split('/\s+(?=-I)/', trim(runProcess([$phpConfig, '--includes'])[0]));
    return ['cc', '-D_GNU_SOURCE', ...$includes, '-I' . dirname(__DIR__, 3) . '/include', ...$arguments];
}

function skipUnlessProbeBuilds(): void
{
    $check = compilerCommand('-E', '-include', 'php_version.h', '-include', 'CL/cl.h', '-xc', '/dev/null');
    if (PHP_OS_FAMILY !== 'Linux' || runProcess($check)[1] !== 'exit 0') {
        exit('skip the test extension needs Linux, cc, and the headers of this PHP and of OpenCL');
    }
}

/** Returns only in a process that has the probe. */
function loadProbe(): void
{
    if (extension_loaded('probe')) {
        return;
    }
    $library = scratchDirectory() . '/probe.so';
    [$output, $ending] = runProcess(compilerCommand('-shared', '-fPIC', __DIR__ . '/probe.c', '-ldl', '-o', $library));
    if ($ending === 'exit 0') {
        [$output, $ending] = runProcess(phpCommand('-d', "extension=$library", get_included_files()[0]));
    }
    exit("$output$ending\n");
}
