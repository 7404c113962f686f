<?php

use Rindow\OpenCL\ClosureKernel;

require_once __DIR__ . '/common.php';

function simulate(Closure $kernel, mixed ...$arguments): array
{
    return (new ClosureKernel($kernel))->simulate(...$arguments);
}

/** Prints what the simulation throws, and the code of the line that it blames. */
function simulationFails(Closure $kernel, mixed ...$arguments): void
{
    $e = thrownBy(fn () => simulate($kernel, ...$arguments));
    fails(fn () => $e && throw $e);
    echo $e && $e->getFile() !== __FILE__ ? '  at ' . trim(file($e->getFile())[$e->getLine() - 1]) . "\n" : '';
}

function skipIfFibersCannotThrow(): void
{
    if (underAddressSanitizer()) {
        exit("skip PHP does not tell AddressSanitizer of a Fiber's stack, so a C++ exception there misleads it");
    }
}
