<?php

use Rindow\OpenCL\{Context, OpenCL};
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../common.php';
require __DIR__ . '/Shim.php';

putenv('SHIM_BOARD=AMD Radeon RX 6800');
$shim = new Shim();
show(deviceInfo(OpenCL::CL_DEVICE_BOARD_NAME_AMD, Context::create('radeon')));
show(str_contains(thrownBy(fn () => Context::create('voodoo'))->getMessage(), '(AMD Radeon RX 6800, '));
