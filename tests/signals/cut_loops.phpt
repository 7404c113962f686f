--TEST--
Where the driver cuts long loops, a convolution with many taps has all its terms
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=CutsLoops,GroupsOnCpu
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$ones = fn (int ...$shape) => DeviceArray::ones($shape, DType::int32);
show($ones(70_002)->convolve($ones(70_000), 'valid', direct: true)->toArray());
show($ones(271, 270)->correlate($ones(270, 270), 'valid', direct: true)->toArray());
?>
--EXPECT--
[70000,70000,70000]
[[72900],[72900]]
