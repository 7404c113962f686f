--TEST--
Products and views are right at the edges of their tiles, in the shapes for a GPU
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
if (isPlainCpu() && str_starts_with(deviceInfo(Rindow\OpenCL\OpenCL::CL_DRIVER_VERSION), '7.')) {
    exit('skip PoCL 7 miscompiles the barriers of those shapes');
}
isPlainCpu() or exit('skip tiles.phpt has those shapes on ' . deviceName());
?>
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=GroupsOnCpu
--ENV--
POCL_WORK_GROUP_SPECIALIZATION=0
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/scripts/tiles.php';

compareProducts([[3, 33, 65, 47], [1, 1025, 18, 515], [2, 7, 1301, 3]], DType::float32);
compareViews([[3, 130, 67], [301, 7, 13], [2, 301, 70]], DType::float32);
compareSquares([[1, 16400, 261]], DType::float32, onlyDeep: true);
echo "compared\n";
?>
--EXPECT--
compared
