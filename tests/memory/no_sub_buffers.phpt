--TEST--
Where sub-buffers crash the driver, they are refused
--INI--
rindow_opencl.workarounds=NoSubBuffers
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$array = arrayOf([1, 2, 3]);
failsOnDevice(fn () => $array->buffer()->subBuffer(0, 8));
failsOnDevice(fn () => $array[':2']->buffer());
show($array[':2']->copy()->buffer()->toArray(queue()));
?>
--EXPECT--
OpenCLException: clCreateSubBuffer failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support sub-buffers
OpenCLException: clCreateSubBuffer failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support sub-buffers
[1,2]
