--TEST--
Without CLBlast the service is Advanced, says why, and still computes on the host
--SKIPIF--
<?php

require __DIR__ . '/../support/math-matrix/libraries.php';
skipWithoutLibraries();
?>
--INI--
ffi.enable=0
rindow_opencl.clblast_library=/nonexistent/libclblast.so
--FILE--
<?php

use Rindow\Math\Matrix\MatrixOperator;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$mo = new MatrixOperator();
echo $mo->info();
show($mo->la()->scal(2, $mo->array([1, 2]))->toArray());
fails(fn () => $mo->laAccelerated('clblast'));
?>
--EXPECTF--
Service Level   : Advanced
%a
Not accelerated : %s/nonexistent/libclblast.so%s
[2.0,4.0]
InvalidArgumentException: The service is not Accelerated: %s/nonexistent/libclblast.so%s
