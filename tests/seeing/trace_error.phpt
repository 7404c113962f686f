--TEST--
A script cannot turn tracing on, and a trace that cannot be written changes no result
--FILE--
<?php


require __DIR__ . '/../support/trace.php';

var_dump(ini_set('rindow_opencl.trace', scratchDirectory() . '/trace.json'));
echo runTraced(scratchDirectory() . '/no such folder/trace.json', 2);
?>
--EXPECTF--
bool(false)
{"pid":%d,"result":[2],%s}
%Arindow_opencl.trace%sno such folder/trace.json%A
