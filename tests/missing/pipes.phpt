--TEST--
Without pipes, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('pipes');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, Pipe};

require __DIR__ . '/../support/features.php';

failsOnDevice(fn () => new Pipe(Context::create(), 4, 8));
?>
--EXPECT--
OpenCLException: clCreatePipe failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support pipes
