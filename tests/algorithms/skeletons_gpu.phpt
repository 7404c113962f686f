--TEST--
Every kernel of arrays is right in its shape for a GPU
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
if (isPlainCpu() && str_starts_with(deviceInfo(OpenCL::CL_DRIVER_VERSION), '7.')) {
    exit('skip PoCL 7 miscompiles the barriers of those shapes');
}
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
?>
--INI--
rindow_opencl.host_limit=0
--ENV--
POCL_WORK_GROUP_SPECIALIZATION=0
--FILE--
<?php

require __DIR__ . '/../support/skeletons.php';

// These two take arrays that grow with the device, which rows_groups.phpt has.
$ofMany = ['sort_in_group', 'scan_columns'];
$ofCores = ['keep_runs', 'sift_runs', 'sort_runs', 'sort_by_network', 'multiply_panels'];
runEverySkeleton(['rindow_opencl.workarounds' => 'GroupsOnCpu'], ...$ofMany, ...$ofCores);
?>
--EXPECT--
compared (exit 0)
[]
