<?php

use Rindow\OpenCL\{DeviceArray, OpenCL};
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/Shim.php';
require_once __DIR__ . '/../common.php';

$shim = new Shim();
$numbers = DeviceArray::arange(10)->evaluate();
show([$numbers->sum(), preg_grep('/^clCreate/', array_keys($shim->newCallCounts()))]);

foreach (['clCreateContext', 'clCreateCommandQueue'] as $call) {
    $shim->fail($call, 1, 9, OpenCL::CL_OUT_OF_HOST_MEMORY);
    fails($numbers->queue(...));
}
$shim->stopFailing();
show([$numbers->buffer()->getInfo(OpenCL::CL_MEM_SIZE), $numbers->sum()]);
