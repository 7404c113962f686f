--TEST--
Every kernel of arrays is right in its shape for a CPU
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/skeletons.php';

$ofGroups = ['scan_tiles', 'count_kept', 'write_kept', 'count_digits', 'move_digits', 'count_by_key'];
$ofGroups = [...$ofGroups, 'pack_panels', 'best_of_chunks', 'multiply_tiles', 'sort_in_group', 'scan_columns'];
$ofGroups = [...$ofGroups, 'best_of_segments', 'scan_short_rows', 'join_parts'];
// The network takes only large arrays, which long_rows.phpt has.
runEverySkeleton([], 'sort_by_network', 'slide_windows', ...$ofGroups);
?>
--EXPECT--
compared (exit 0)
[]
