--TEST--
PlatformList refuses bad indexes, types and queries
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, PlatformList};

require __DIR__ . '/../support/common.php';

$platforms = (new PlatformList())->getOne(0);
fails(fn () => new PlatformList(1));
fails(fn () => $platforms->getOne(1));
fails(fn () => $platforms->getOne(-1));
fails(fn () => $platforms->getOne('first'));
fails(fn () => $platforms->getInfo(1, OpenCL::CL_PLATFORM_NAME));
fails(fn () => $platforms->getInfo(0, OpenCL::CL_DEVICE_NAME));
fails(fn () => $platforms->getInfo(0, (1 << 32) + OpenCL::CL_PLATFORM_NAME));
?>
--EXPECT--
ArgumentCountError: Rindow\OpenCL\PlatformList::__construct() expects exactly 0 arguments, 1 given
OutOfRangeException: Rindow\OpenCL\PlatformList::getOne(): Argument #1 ($index) must be from 0 to 0, but is 1
OutOfRangeException: Rindow\OpenCL\PlatformList::getOne(): Argument #1 ($index) must be from 0 to 0, but is -1
TypeError: Rindow\OpenCL\PlatformList::getOne(): Argument #1 ($index) must be of type int, string given
OutOfRangeException: Rindow\OpenCL\PlatformList::getInfo(): Argument #1 ($index) must be from 0 to 0, but is 1
InvalidArgumentException: Rindow\OpenCL\PlatformList::getInfo(): Argument #2 ($param_name) must be one of the queries that this method answers, but is 4139
InvalidArgumentException: Rindow\OpenCL\PlatformList::getInfo(): Argument #2 ($param_name) must be one of the queries that this method answers, but is 4294969602
