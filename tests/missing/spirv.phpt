--TEST--
Without SPIR-V, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('SPIR-V');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, Program};

require __DIR__ . '/../support/features.php';

require __DIR__ . '/../support/spirv.php';

failsOnDevice(fn () => Program::fromIL(Context::create(), seriesModule()));
?>
--EXPECT--
OpenCLException: clCreateProgramWithIL failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support SPIR-V
