--TEST--
A trace stays where PHP started, hides its profiling, and gives a failed command no length
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('profiling');
?>
--FILE--
<?php

require __DIR__ . '/../support/trace.php';

$start = scratchDirectory();
mkdir("$start/elsewhere");
$script = __DIR__ . '/../support/scripts/traced_oddities.php';
$command = phpCommand(...[...extensionOptions(['trace' => 'trace.json']), $script, 'elsewhere']);
echo runProcess($command, folder: $start)[0];
show(array_column(traceRecords("$start/trace.json", ['cat' => 'command', 'name' => 'affine']), 'dur'));
?>
--EXPECT--
"CL_PROFILING_INFO_NOT_AVAILABLE"
[0.0]
