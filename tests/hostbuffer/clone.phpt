--TEST--
A cloned HostBuffer has its own memory and its class's properties
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/classic.php';

$original = new class (2, DType::int32) extends HostBuffer {
    public string $label = 'original';

    public function __clone()
    {
        $this->label = "clone that saw $this[0]";
    }
};
$original[0] = 1;
$clone = clone $original;
$clone[1] = 2;
$original[0] = 3;
show([$original->label, $original->toArray()]);
unset($original);
show([$clone->label, $clone->toArray(), $clone->dtype()]);

echo "comparison is by dtype and contents\n";
show([ints(1, 2) == ints(1, 2), ints(1, 2) == ints(1, 3), ints(1) == HostBuffer::fromArray([1], DType::uint32)]);
?>
--EXPECT--
["original",[3,0]]
["clone that saw 1",[1,2],4]
comparison is by dtype and contents
[true,false,false]
