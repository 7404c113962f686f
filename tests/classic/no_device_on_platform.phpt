--TEST--
With a platform that has no device at all, the error says what to install
--SKIPIF--
<?php

use Rindow\OpenCL\{OpenCL, PlatformList};

require __DIR__ . '/../support/common.php';

if (count(new PlatformList()) !== 1 || !str_contains(deviceInfo(OpenCL::CL_DEVICE_VERSION), 'PoCL')) {
    exit('skip needs PoCL as the only platform, since its devices can be switched off');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/process.php';

$script = '
    try {
        Rindow\OpenCL\Context::create();
    } catch (RuntimeException $e) {
        echo $e->getCode(), " ", $e->getMessage(), "\n";
    }';
$environment = ['POCL_DEVICES' => 'none', 'RINDOW_OPENCL_DEVICE' => ''];
echo implode(runProcess(phpCommand('-r', $script), environment: $environment));
?>
--EXPECT--
-1 clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device has the requested type; install its vendor's OpenCL driver, or pocl-opencl-icd for the CPU
exit 0
