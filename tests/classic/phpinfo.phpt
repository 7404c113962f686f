--TEST--
Loading the extension, phpinfo() and HostBuffer touch no driver
--SKIPIF--
<?php

require __DIR__ . '/../support/process.php';

skipWithoutProcFiles();
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, PlatformList};

require __DIR__ . '/../support/common.php';

$loaderIsOpen = fn () => loadedLibrary('libOpenCL.so') !== null;

ob_start();
phpinfo(INFO_MODULES);
$info = ob_get_clean();
show([str_contains($info, 'rindow_opencl.opencl_library'), str_contains($info, phpversion('rindow_opencl'))]);
show(count(new HostBuffer(4, DType::float32)));
show($loaderIsOpen());

new PlatformList();
show($loaderIsOpen());
?>
--EXPECT--
[true,true]
4
false
true
