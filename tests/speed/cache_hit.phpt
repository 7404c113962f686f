--TEST--
A program from the cache behaves as one built from its source
--INI--
rindow_opencl.workarounds=-CutsLoops
rindow_opencl.cache=1
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

use Rindow\OpenCL\{Buffer, DType, OpenCL, Program};

$cache = new Rindow\OpenCL\Tests\ScratchCache();
$facts = fn (Program $program) => [
    $program->getSource(),
    $program->getInfo(OpenCL::CL_PROGRAM_SOURCE),
    // Rusticl lists them in any order.
    array_diff(['scale', 'store_late'], $program->getKernelNames()),
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_STATUS),
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS),
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_LOG),
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BINARY_TYPE),
    $program->kernel('scale')->getArgInfo(0, OpenCL::CL_KERNEL_ARG_NAME),
    $program->kernel('scale')->getArgInfo(0, OpenCL::CL_KERNEL_ARG_TYPE_NAME),
    $program->kernel('scale')->getArgInfo(0, OpenCL::CL_KERNEL_ARG_ADDRESS_QUALIFIER),
];

$built = $cache->build('first', options: '-DFACTOR=3');
$loaded = $cache->build('again', options: '-DFACTOR=3');
show($facts($loaded) === $facts($built));
printf("%o %o\n", fileperms($cache->directory) & 0777, fileperms($cache->files()[0]) & 0777);
fails(fn () => $loaded->kernel('scale')->setArgs(Buffer::fromArray($cache->context, [1], DType::float32)));
show(scaled(Program::fromBinaries($cache->context, $loaded->getBinaries())));

echo "It can be built again, with other options:\n";
$loaded->build();
show([scaled($loaded), count($cache->files())]);

$cache->build('no options');
$cache->build('another source', str_replace('+ offset', '- offset', SPEED_SOURCE));
ini_set('rindow_opencl.cache', '0');
$cache->build('cache=0');
?>
--EXPECTF--
first: written [13,16,19]
again: read [13,16,19]
true
700 600
InvalidArgumentException: %svalues%s
[13,16,19]
It can be built again, with other options:
[[12,14,16],2]
no options: read [12,14,16]
another source: written [-8,-6,-4]
cache=0: untouched [12,14,16]
