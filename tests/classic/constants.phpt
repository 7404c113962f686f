--TEST--
OpenCL and DType hold the standard values
--FILE--
<?php

use Rindow\OpenCL\{DType, OpenCL};

require __DIR__ . '/../support/common.php';

show((new ReflectionClass(DType::class))->getConstants());

$constants = (new ReflectionClass(OpenCL::class))->getConstants();
show(array_unique(array_map('gettype', array_values($constants))));
show([OpenCL::CL_SUCCESS, OpenCL::CL_BUILD_PROGRAM_FAILURE, OpenCL::CL_PLATFORM_NOT_FOUND_KHR]);
show([OpenCL::CL_BUILD_NONE, OpenCL::CL_BUILD_ERROR, OpenCL::CL_BUILD_IN_PROGRESS]);
show(array_map('dechex', [OpenCL::CL_DEVICE_TYPE_ALL, OpenCL::CL_DEVICE_NAME, OpenCL::CL_DEVICE_PIPE_SUPPORT]));

echo phpversion('rindow_opencl'), "\n";
?>
--EXPECTF--
{"bool":1,"int8":2,"int16":3,"int32":4,"int64":5,"uint8":6,"uint16":7,"uint32":8,"uint64":9,"float8":10,"float16":11,"float32":12,"float64":13,"complex16":14,"complex32":15,"complex64":16,"complex128":17}
["integer"]
[0,-11,-1001]
[-1,-2,-3]
["ffffffff","102b","1071"]
0.2.%d
