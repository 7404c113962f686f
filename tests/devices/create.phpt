--TEST--
Context::create() finds a device by type, indexes or name
--FILE--
<?php

use Rindow\OpenCL\{Context, DeviceList, OpenCL, PlatformList};

require __DIR__ . '/../support/features.php';

putenv('RINDOW_OPENCL_DEVICE');
$platforms = new PlatformList();
$all = [];
for ($p = 0; $p < count($platforms); $p++) {
    // Mesa's platforms are listed on machines where they have no device.
    $devices = thrownBy(fn () => new DeviceList($platforms, $p)) ? [] : new DeviceList($platforms, $p);
    for ($d = 0; $d < count($devices); $d++) {
        $all["$p:$d"] = array_map(
            fn (int $param) => $devices->getInfo($d, $param),
            ['name' => OpenCL::CL_DEVICE_NAME, 'type' => OpenCL::CL_DEVICE_TYPE]
        );
    }
}
$nameOf = fn (?string $device) => deviceInfo(OpenCL::CL_DEVICE_NAME, Context::create($device));

$kinds = [
    'GPU' => OpenCL::CL_DEVICE_TYPE_GPU,
    'accelerator' => OpenCL::CL_DEVICE_TYPE_ACCELERATOR,
    'Cpu' => OpenCL::CL_DEVICE_TYPE_CPU,
];
$firstOfKind = array_filter(array_map(
    fn (int $type) => current(array_filter($all, fn ($device) => $device['type'] & $type))['name'] ?? null,
    $kinds
));
$last = end($all)['name'];
$first = array_key_first($all);
$firstPlatform = $platforms->getInfo((int) $first, OpenCL::CL_PLATFORM_NAME);
$checks = [
    'best' => $nameOf(null) === reset($firstOfKind),
    'empty' => $nameOf('') === $nameOf(null),
    'type' => array_map($nameOf, array_keys($firstOfKind)) === array_values($firstOfKind),
    'indexes' => array_map($nameOf, array_keys($all)) === array_column($all, 'name'),
    'part of a name' => $nameOf(strtoupper(substr($last, 1))) === $last,
    'platform' => $nameOf(strtolower($firstPlatform)) === $all[$first]['name'],
    'one device' => count(Context::create()->getDevices()) === 1,
];
putenv('RINDOW_OPENCL_DEVICE=' . array_key_last($all));
$checks['variable'] = $nameOf(null) === $last;
putenv('RINDOW_OPENCL_DEVICE=no such device');
$checks['argument before variable'] = $nameOf($first) === $all[$first]['name'];
show(array_keys(array_filter($checks)));

class MyContext extends Context
{
}
echo MyContext::create($first)::class, "\n";
?>
--EXPECT--
["best","empty","type","indexes","part of a name","platform","one device","variable","argument before variable"]
MyContext
