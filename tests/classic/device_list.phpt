--TEST--
DeviceList lists by type, selects and appends
--FILE--
<?php

use Rindow\OpenCL\{Context, DeviceList, OpenCL};

require __DIR__ . '/../support/classic.php';

$platform = deviceInfo(OpenCL::CL_DEVICE_PLATFORM);
$all = new DeviceList($platform);
show($all instanceof Countable && count($all) === $all->count() && count($all) >= 1);

echo "null, 0, CL_DEVICE_TYPE_ALL and polite-math's -1 all mean every device\n";
foreach ([null, 0, OpenCL::CL_DEVICE_TYPE_ALL, -1] as $type) {
    show(count(new DeviceList($platform, null, $type)) === count($all));
}

echo "by type\n";
$type = deviceInfo(OpenCL::CL_DEVICE_TYPE) & ~OpenCL::CL_DEVICE_TYPE_DEFAULT;
show(((new DeviceList($platform, 0, $type))->getInfo(0, OpenCL::CL_DEVICE_TYPE) & $type) !== 0);

echo "append leaves its argument and the list's origin alone\n";
$list = $all->getOne(0);
$other = Context::create()->getDevices();
$list->append($other);
show([typeOf($list), count($list), count($other), count($all) === count(new DeviceList($platform))]);
show($list->getInfo(1, OpenCL::CL_DEVICE_NAME) === deviceName());

echo "append to itself\n";
$list->append($list);
show([count($list), $list->getInfo(3, OpenCL::CL_DEVICE_NAME) === deviceName()]);
?>
--EXPECT--
true
null, 0, CL_DEVICE_TYPE_ALL and polite-math's -1 all mean every device
true
true
true
true
by type
true
append leaves its argument and the list's origin alone
["DeviceList",2,1,true]
true
append to itself
[4,true]
