<?php

// Runs the programs that the manual shows.

require_once __DIR__ . '/common.php';

/** Leaves out what some drivers' compilers print on standard error. */
function withoutDriverNotes(string $output): string
{
    return preg_replace('/^(\d+ errors? generated\.|MESA: warning: Treating load_kernel_arg .*)\n/m', '', $output);
}

/** Runs a script, given by its path in the project, and prints its output and how it ended. */
function showProgram(string $script, array $options = [], array $environment = []): void
{
    $command = phpCommand(__DIR__ . "/../../$script", ...$options);
    echo withoutDriverNotes(implode(runProcess($command, environment: $environment))), "\n";
}
