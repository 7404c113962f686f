--TEST--
Context from a device list and from a device type, and its queries
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/classic.php';

$device = Context::create()->getDevices();
$context = new Context($device);
show($context->getInfo(OpenCL::CL_CONTEXT_REFERENCE_COUNT));
show($context->getInfo(OpenCL::CL_CONTEXT_NUM_DEVICES));
show($context->getInfo(OpenCL::CL_CONTEXT_DEVICES)->getInfo(0, OpenCL::CL_DEVICE_NAME) === deviceName());
answers($context->getInfo(...), [
    'CL_CONTEXT_REFERENCE_COUNT' => ['1.1', 'int'],
    'CL_CONTEXT_NUM_DEVICES' => ['1.1', 'int'],
    'CL_CONTEXT_DEVICES' => ['1.1', 'DeviceList'],
    'CL_CONTEXT_PROPERTIES' => ['1.1', 'list<int>'],
]);

echo "the context does not follow later changes to a list\n";
$device->append($device);
$context->getDevices()->append($device);
show(count($context->getDevices()));

echo "a device named twice counts once\n";
show((new Context($device))->getInfo(OpenCL::CL_CONTEXT_NUM_DEVICES));

echo "by type\n";
$ownType = deviceInfo(OpenCL::CL_DEVICE_TYPE) & ~OpenCL::CL_DEVICE_TYPE_DEFAULT;
show((deviceInfo(OpenCL::CL_DEVICE_TYPE, new Context($ownType)) & $ownType) !== 0);
foreach ([$ownType, OpenCL::CL_DEVICE_TYPE_DEFAULT, OpenCL::CL_DEVICE_TYPE_ALL, -1] as $type) {
    $context = new Context($type);
    show([$context->getInfo(OpenCL::CL_CONTEXT_REFERENCE_COUNT), count($context->getDevices()) >= 1]);
}

echo "no raw platform pointer among the properties\n";
show(array_filter($context->getInfo(OpenCL::CL_CONTEXT_PROPERTIES), fn ($entry) => is_int($entry) && $entry > 0xFFFF));
?>
--EXPECT--
1
1
true
4 queries
the context does not follow later changes to a list
1
a device named twice counts once
1
by type
true
[1,true]
[1,true]
[1,true]
[1,true]
no raw platform pointer among the properties
[]
