--TEST--
cache=auto stores programs only for the drivers and sizes where that pays
--INI--
rindow_opencl.cache=auto
rindow_opencl.cache_dir=
rindow_opencl.cache_size=256M
--FILE--
<?php

require __DIR__ . '/../support/cache.php';

use Rindow\OpenCL\{OpenCL, Program};

// Mesa would still be writing its own cache while the folder is removed.
putenv('MESA_SHADER_CACHE_DISABLE=true');
$cache = new Rindow\OpenCL\Tests\ScratchCache();
$platform = platformInfo(OpenCL::CL_PLATFORM_NAME);
$localCpu = deviceInfo(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU
    && deviceInfo(OpenCL::CL_DEVICE_HOST_UNIFIED_MEMORY);
$intel = $localCpu && str_starts_with($platform, 'Intel');
$pocl = $localCpu && $platform === 'Portable Computing Language';

show(scaled(Program::fromSource($cache->context, SPEED_SOURCE)));
show(count($cache->files()) === (int) ($intel || $pocl));

$nineKernels = array_map(fn ($i) => "kernel void k$i(global int *x) { *x = $i; }\n", range(1, 9));
Program::fromSource($cache->context, $nineKernels);
show(count($cache->files()) === 2 * $intel + $pocl);
?>
--EXPECT--
[12,14,16]
true
true
