<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../common.php';
require __DIR__ . '/Shim.php';

putenv('SHIM_TWICE=1');
putenv('RINDOW_OPENCL_DEVICE');
$shim = new Shim();
$ways = [
    'create' => fn () => Context::create(),
    'classic' => fn () => new Context(OpenCL::CL_DEVICE_TYPE_ALL),
    'by index' => fn () => Context::create('1:0'),
];
foreach ($ways as $way => $open) {
    $shim->fail('clGetDeviceIDs', 1, 1, OpenCL::CL_OUT_OF_HOST_MEMORY);
    $context = $open();
    echo "$way: ";
    show(Buffer::fromArray($context, [4, 2], DType::int32)->toArray(new CommandQueue($context)));
}
$shim->fail('clGetDeviceIDs', 1, 1, OpenCL::CL_OUT_OF_HOST_MEMORY);
echo strstr(thrownBy(fn () => Context::create('0:0'))->getMessage(), 'platform 0'), "\n";
$shim->fail('clGetDeviceIDs', 1, 99, OpenCL::CL_OUT_OF_HOST_MEMORY);
fails($ways['create']);
fails($ways['classic']);
