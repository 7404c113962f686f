--TEST--
A program builds after PlatformList::unloadCompiler()
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$platform = deviceInfo(OpenCL::CL_DEVICE_PLATFORM);
$platform->unloadCompiler();

$data = Buffer::fromArray($context, [1, 2], DType::int32);
sharedProgram($context, 'arguments')->kernel('affine')->run($queue, 2, [$data, 3, 1]);
show($data->toArray($queue));
fails(fn () => $platform->unloadCompiler(1));
?>
--EXPECTF--
[4,7]
OutOfRangeException: %s
