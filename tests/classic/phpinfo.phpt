--TEST--
Loading the extension, phpinfo() and HostBuffer touch no driver
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

if (!is_readable('/proc/self/maps')) {
    exit('skip no /proc/self/maps to list the loaded libraries');
}
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, PlatformList};

require __DIR__ . '/../support/common.php';

$loaderIsOpen = fn () => (bool) preg_match('~/libOpenCL\.so~', file_get_contents('/proc/self/maps'));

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
