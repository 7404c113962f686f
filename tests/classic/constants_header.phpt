--TEST--
Each constant of OpenCL has the value that the Khronos header gives it
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

if (!is_readable('/usr/include/CL/cl.h')) {
    exit('skip the OpenCL headers are not in /usr/include');
}
?>
--FILE--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/common.php';

// Some constants move between these from one version of the headers to the next.
$header = implode(array_map(fn ($name) => file_get_contents("/usr/include/CL/$name.h"), ['cl', 'cl_ext', 'cl_gl']));
$bitOrNumber = '/^#define\s+(CL_\w+)\s+(?:\(1 << (\d+)\)|(-?\d+|0x[[:xdigit:]]+))\s*$/m';
preg_match_all($bitOrNumber, $header, $defines, PREG_SET_ORDER);

$constants = (new ReflectionClass(OpenCL::class))->getConstants();
$compared = 0;
foreach ($defines as $define) {
    $name = $define[1];
    $value = isset($define[3]) ? intval($define[3], 0) : 1 << $define[2];
    if (isset($constants[$name])) {
        $compared++;
        echo $constants[$name] === $value ? '' : "$name is $constants[$name], not $value\n";
    }
}
show($compared > 450);
?>
--EXPECT--
true
