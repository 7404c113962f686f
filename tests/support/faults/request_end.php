<?php

// Ends with work in flight, while the calls that $argv[1] matches fail for the first $argv[2] times.

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../sudden_end.php';
require __DIR__ . '/Shim.php';

$work = [startWork(Context::create())];
$work[] = &$work;
(new Shim())->fail($argv[1], 1, (int) $argv[2], OpenCL::CL_OUT_OF_HOST_MEMORY);
