--TEST--
A serialized HostBuffer keeps its class, contents, properties and shared references
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

class Labelled extends HostBuffer
{
    public ?Labelled $self = null;
    protected array $shape = [];
    private string $label = '';

    public function describe(string $label, array $shape): void
    {
        [$this->label, $this->shape, $this->self] = [$label, $shape, $this];
    }

    public function description(): array
    {
        return [$this->label, $this->shape, $this->self === $this];
    }
}

$buffer = Labelled::fromArray([1.5, -2], DType::float32);
$buffer->describe('weights', [1, 2]);
[$first, $second] = unserialize(serialize([$buffer, $buffer]));
$buffer[0] = 0;
show([$first::class, $first->dtype(), $first->toArray(), $first->description(), $first === $second]);
?>
--EXPECT--
["Labelled",12,[1.5,-2.0],["weights",[1,2],true],true]
