--TEST--
examples/devices.php reports each device
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

[$report, $ending] = runProcess(phpCommand(__DIR__ . '/../../examples/devices.php'));
echo $ending, "\n";

// The block of the device that the tests run on.
preg_match('/^  Device \d+:\d+: ' . preg_quote(deviceName(), '/') . '\n(.*?)\n\n/ms', $report, $block);
preg_match_all('/^    (\S.{14})(.*)/m', preg_replace('/\n {19}/', ' ', $block[1]), $rows);
$facts = array_combine(array_map('trim', $rows[1]), $rows[2]);
echo $facts['Memory'], "\n";
show([
    (int) $facts['Compute units'] === deviceInfo(OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS),
    str_contains($facts['Work-group'], 'up to ' . deviceInfo(OpenCL::CL_DEVICE_MAX_WORK_GROUP_SIZE)),
    str_contains($facts[hasFeature('SPIR-V') ? 'Has' : 'Lacks'], 'SPIR-V'),
    str_contains($facts[hasFeature('images') ? 'Has' : 'Lacks'], 'images'),
    str_contains($report, 'Context::create() takes ' . deviceName()),
]);
?>
--EXPECTF--
exit 0
%f %ciB global, %f %ciB in one buffer, %f %ciB local
[true,true,true,true,true]
