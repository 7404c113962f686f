<?php

// Builds probe.c for the running PHP, and runs a test again with it loaded.

require_once __DIR__ . '/../common.php';

/** The exit status and the output. */
function runCommand(array $command): array
{
    $process = @proc_open($command, [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes);
    $output = $process ? stream_get_contents($pipes[1]) : '';
    return [$process ? proc_close($process) : -1, $output];
}

/** The compiler with the headers of this PHP and of include/. */
function compilerCommand(string ...$arguments): array
{
    $phpConfig = dirname(PHP_BINARY) . '/' . preg_replace('/^php/', 'php-config', basename(PHP_BINARY));
    $includes = preg_split('/\s+(?=-I)/', trim(runCommand([$phpConfig, '--includes'])[1]));
    return ['cc', '-D_GNU_SOURCE', ...$includes, '-I' . dirname(__DIR__, 3) . '/include', ...$arguments];
}

function skipUnlessProbeBuilds(): void
{
    $check = compilerCommand('-E', '-include', 'php_version.h', '-include', 'CL/cl.h', '-xc', '/dev/null');
    if (PHP_OS_FAMILY !== 'Linux' || runCommand($check)[0] !== 0) {
        exit('skip the test extension needs Linux, cc, and the headers of this PHP and of OpenCL');
    }
}

/** Returns only in a process that has the probe. */
function loadProbe(): void
{
    if (extension_loaded('probe')) {
        return;
    }
    $library = tempnam(sys_get_temp_dir(), 'probe');
    [$status, $output] = runCommand(compilerCommand('-shared', '-fPIC', __DIR__ . '/probe.c', '-ldl', '-o', $library));
    if ($status === 0) {
        [$status, $output] = runCommand(phpCommand('-d', "extension=$library", get_included_files()[0]));
    }
    @unlink($library);
    exit("{$output}exit status $status\n");
}
