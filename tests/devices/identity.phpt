--TEST--
A device gives its UUID and its place on the PCI bus, or says that it has none
--FILE--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/common.php';

$extensions = explode(' ', deviceInfo(OpenCL::CL_DEVICE_EXTENSIONS));
$isUuid = fn ($answer) => is_string($answer) && strlen($answer) === 16;
$queries = [
    [OpenCL::CL_DEVICE_UUID_KHR, 'cl_khr_device_uuid', $isUuid],
    [OpenCL::CL_DRIVER_UUID_KHR, 'cl_khr_device_uuid', $isUuid],
    [OpenCL::CL_DEVICE_PCI_BUS_INFO_KHR, 'cl_khr_pci_bus_info', fn ($answer) => count($answer) === 4],
];
foreach ($queries as [$query, $extension, $isWellFormed]) {
    $thrown = thrownBy(function () use ($query, &$answer) {
        $answer = deviceInfo($query);
    });
    // Some drivers answer without naming the extension.
    show($thrown ? !in_array($extension, $extensions) && $thrown instanceof RuntimeException : $isWellFormed($answer));
}
?>
--EXPECT--
true
true
true
