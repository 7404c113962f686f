<?php

namespace Rindow\OpenCL\Tests\Fuzz;

/** Prints what is about to happen, if the round was started with --trace. */
function trace(callable $line): void
{
    if (in_array('--trace', $_SERVER['argv'], true)) {
        echo $line(), "\n";
    }
}
