--TEST--
A trace shows the part of a routine that comes before its last kernel
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessCLBlastComputes();
require_once __DIR__ . '/../support/features.php';
needs('profiling');
?>
--FILE--
<?php

require __DIR__ . '/../support/trace.php';

$path = scratchDirectory() . '/trace.json';
$script = __DIR__ . '/../support/scripts/traced_clblast.php';
echo runProcess(phpCommand(...[...extensionOptions(['trace' => $path]), $script]))[0];
[$leadIn, $last] = traceRecords($path, ['name' => 'CLBlastSdot']);
show([$leadIn['cat'], $last['cat'], $leadIn['dur'] > 0, abs($leadIn['ts'] + $leadIn['dur'] - $last['ts']) < 0.01]);
?>
--EXPECT--
[14.0]
["lead-in","command",true,true]
