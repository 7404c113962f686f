--TEST--
A call that runs out of device memory is tried again after trimming the pool and collecting cycles
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';
Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/out_of_memory.php');
?>
--EXPECT--
clCreateBuffer once: succeeded, cycle left, pool trimmed
clCreateBuffer twice: succeeded, cycle collected, pool trimmed
clCreateBuffer for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
clCreateBuffer once: succeeded, cycle left, pool trimmed
clCreateBuffer twice: succeeded, cycle collected, pool trimmed
clCreateBuffer for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
clEnqueueMapBuffer once: succeeded, cycle left, pool trimmed
clEnqueueMapBuffer twice: succeeded, cycle collected, pool trimmed
clEnqueueMapBuffer for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
clEnqueueWriteBuffer once: succeeded, cycle left, pool trimmed
clEnqueueWriteBuffer twice: succeeded, cycle collected, pool trimmed
clEnqueueWriteBuffer for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
clEnqueueNDRangeKernel once: succeeded, cycle left, pool trimmed
clEnqueueNDRangeKernel twice: succeeded, cycle collected, pool trimmed
clEnqueueNDRangeKernel for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
clCreateBuffer once: succeeded, cycle left, pool trimmed
clCreateBuffer twice: succeeded, cycle collected, pool trimmed
clCreateBuffer for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
clEnqueueNDRangeKernel once: succeeded, cycle left, pool trimmed
clEnqueueNDRangeKernel twice: succeeded, cycle collected, pool trimmed
clEnqueueNDRangeKernel for good: CL_MEM_OBJECT_ALLOCATION_FAILURE, cycle collected, pool trimmed
4 events, 21 22 23 24
exit 0, 0 references left
