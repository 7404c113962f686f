--TEST--
Without shared virtual memory, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, SvmBuffer};

require __DIR__ . '/../support/features.php';

failsOnDevice(fn () => new SvmBuffer(Context::create(), 16));
?>
--EXPECT--
OpenCLException: clSVMAlloc failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support shared virtual memory
