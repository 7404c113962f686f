--TEST--
The kernel that convolves on a GPU gives the sums of their definition
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=GroupsOnCpu
--FILE--
<?php

require __DIR__ . '/../support/scripts/convolutions.php';
?>
--EXPECT--
compared
