--TEST--
A kernel's own local memory counts towards the device's limit
--SKIPIF--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

$kernel = sharedProgram(Context::create(), 'own_local')->kernel('share');
skipUnless($kernel->getWorkGroupInfo(OpenCL::CL_KERNEL_LOCAL_MEM_SIZE) > 0, "report of a kernel's own local memory");
?>
--FILE--
<?php

use Rindow\OpenCL\{LocalMemory, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$kernel = sharedProgram($context, 'own_local')->kernel('share');
$almostAll = new LocalMemory(deviceInfo(OpenCL::CL_DEVICE_LOCAL_MEM_SIZE) - 2048);
fails(fn () => $kernel->run($queue, 1, [zeros($context, 1), $almostAll]));
?>
--EXPECTF--
OpenCLException: clEnqueueNDRangeKernel failed with CL_OUT_OF_RESOURCES (-5): kernel "share" needs %d bytes of local memory, but "%s" has %d; %d are for local int* given
