--TEST--
The driver's factories say which system library is missing
--INI--
rindow_opencl.opencl_library=/nonexistent/libOpenCL.so
rindow_opencl.clblast_library=/nonexistent/libclblast.so
--FILE--
<?php

use Rindow\OpenCL\MathMatrix\{CLBlastFactory, OpenCLFactory};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadDriverAlone();

foreach ([new OpenCLFactory(), new CLBlastFactory()] as $factory) {
    show($factory->isAvailable());
    echo $factory->problem(), "\n";
}
?>
--EXPECTF--
false
%s/nonexistent/libOpenCL.so%s
false
%s/nonexistent/libclblast.so%s
