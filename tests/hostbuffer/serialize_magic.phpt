--TEST--
unserialize() restores the dynamic properties of a subclass without calling __set()
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

$doubling = new class (1, DType::int32) extends HostBuffer {
    public function __set(string $name, mixed $value): void
    {
        @$this->$name = 2 * $value;
    }
};
$doubling->x = 1;
$copy = (new ReflectionClass($doubling))->newInstanceWithoutConstructor();
$copy->__unserialize($doubling->__serialize());
var_dump($doubling->x, $copy->x);
?>
--EXPECT--
int(2)
int(2)
