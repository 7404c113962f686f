--TEST--
A serialized HostBuffer that is newer or malformed is refused
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

class Typed extends HostBuffer
{
    public int $epoch = 0;
}

$open = function (array $changes, string $class = HostBuffer::class) {
    $valid = ['version' => 1, 'dtype' => DType::int16, 'bytes' => 'abcd', 'properties' => []];
    $fields = array_filter($changes + $valid, fn ($field) => $field !== null);
    fails(fn () => unserialize(sprintf('O:%d:"%s"', strlen($class), $class) . substr(serialize($fields), 1)));
};
$open(['version' => 2]);
$open(['version' => null]);
$open(['dtype' => 99]);
$open(['dtype' => DType::float8]);
$open(['dtype' => 'int16']);
$open(['bytes' => 'abc']);
$open(['bytes' => [1, 2]]);
$open(['properties' => null]);
$open(['properties' => ['extra' => 1]]);
$open(['properties' => ['epoch' => 'seven']], Typed::class);
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must have format version 1, but has 2, which needs a newer rindow_opencl
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must be a serialized HostBuffer, but has no int "version"
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must be a serialized HostBuffer, but has an unknown dtype
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must be a serialized HostBuffer, but has an unknown dtype
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must be a serialized HostBuffer, but has no int "dtype"
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must hold whole int16 elements of 2 bytes, but holds 3 bytes
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must be a serialized HostBuffer, but has no string "bytes"
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__unserialize(): Argument #1 ($data) must be a serialized HostBuffer, but has no array "properties"
Error: Cannot create dynamic property Rindow\OpenCL\HostBuffer::$extra
TypeError: Cannot assign string to property Typed::$epoch of type int
