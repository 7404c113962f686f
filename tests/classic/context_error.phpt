--TEST--
Context refuses bad device types and queries
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, PlatformList};

require __DIR__ . '/../support/common.php';

fails(fn () => new Context('gpu'));
fails(fn () => new Context(new PlatformList()));
fails(fn () => new Context(1 << 40));
fails(fn () => Context::create()->getInfo(OpenCL::CL_DEVICE_NAME));
?>
--EXPECT--
TypeError: Rindow\OpenCL\Context::__construct(): Argument #1 ($devices) must be of type Rindow\OpenCL\DeviceList|int, string given
TypeError: Rindow\OpenCL\Context::__construct(): Argument #1 ($devices) must be of type Rindow\OpenCL\DeviceList, Rindow\OpenCL\PlatformList given
InvalidArgumentException: Rindow\OpenCL\Context::__construct(): Argument #1 ($devices) must be a mask of CL_DEVICE_TYPE_* constants, but is 1099511627776
InvalidArgumentException: Rindow\OpenCL\Context::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
