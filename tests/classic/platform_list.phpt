--TEST--
PlatformList counts, selects and describes platforms
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, PlatformList};

require __DIR__ . '/../support/classic.php';

$platforms = new PlatformList();
show($platforms instanceof Countable && count($platforms) === $platforms->count() && count($platforms) >= 1);

$last = count($platforms) - 1;
$one = $platforms->getOne($last);
show([typeOf($one), count($one)]);
show($one->getInfo(0, OpenCL::CL_PLATFORM_NAME) === $platforms->getInfo($last, OpenCL::CL_PLATFORM_NAME));

$platform = deviceInfo(OpenCL::CL_DEVICE_PLATFORM);
echo $platform->getInfo(0, OpenCL::CL_PLATFORM_VERSION), "\n";
echo $platform->getInfo(0, OpenCL::CL_PLATFORM_PROFILE), "\n";
answers(fn (int $query) => $platform->getInfo(0, $query), [
    'CL_PLATFORM_PROFILE' => ['1.1', 'string'],
    'CL_PLATFORM_VERSION' => ['1.1', 'string'],
    'CL_PLATFORM_NAME' => ['1.1', 'string'],
    'CL_PLATFORM_VENDOR' => ['1.1', 'string'],
    'CL_PLATFORM_EXTENSIONS' => ['1.1', 'string'],
    'CL_PLATFORM_ICD_SUFFIX_KHR' => ['1.1', 'string'],
    'CL_PLATFORM_HOST_TIMER_RESOLUTION' => ['2.1', 'int'],
    'CL_PLATFORM_NUMERIC_VERSION' => ['3.0', 'int'],
    'CL_PLATFORM_EXTENSIONS_WITH_VERSION' => ['3.0', 'list<map<string|int>>'],
]);
?>
--EXPECTF--
true
["PlatformList",1]
true
OpenCL %d.%d%s
%s_PROFILE
9 queries
