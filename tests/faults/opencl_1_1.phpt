--TEST--
On an OpenCL 1.1 driver kernels run, and what needs 1.2 throws without being called
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/opencl_1_1.php');
?>
--EXPECT--
[111,112]
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 1 (not a pointer) of kernel "add" must be a Value, int given
OpenCLException: clGetKernelArgInfo failed with CL_KERNEL_ARG_INFO_NOT_AVAILABLE (-19): the program does not describe its kernels' parameters
OpenCLException: clEnqueueFillBuffer failed with CL_INVALID_OPERATION (-59): this needs OpenCL 1.2, and the device's driver has only 1.1; install a newer one
OpenCLException: clEnqueueMigrateMemObjects failed with CL_INVALID_OPERATION (-59): this needs OpenCL 1.2, and the device's driver has only 1.1; install a newer one
OpenCLException: clCompileProgram failed with CL_INVALID_OPERATION (-59): this needs OpenCL 1.2, and the device's driver has only 1.1; install a newer one
OpenCLException: clEnqueueMarkerWithWaitList failed with CL_INVALID_OPERATION (-59): this needs OpenCL 1.2, and the device's driver has only 1.1; install a newer one
[]
exit 0, 0 references left
