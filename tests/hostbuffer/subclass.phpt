--TEST--
A HostBuffer subclass's overrides are used by PHP's operators, and factories return the subclass
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

$tens = new class (2, DType::int32) extends HostBuffer {
    public function offsetGet(mixed $offset): mixed
    {
        return parent::offsetGet($offset) . ' tenths';
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        parent::offsetSet($offset ?? 1, 10 * $value);
    }

    public function offsetExists(mixed $offset): bool
    {
        return $offset === 'anything';
    }

    public function offsetUnset(mixed $offset): void
    {
        parent::offsetSet($offset, -1);
    }

    public function count(): int
    {
        return 99;
    }

    public function getIterator(): Iterator
    {
        yield 'own' => 'iterator';
    }
};
$tens[0] = 1;
$tens[] = 2;
show([$tens[0], isset($tens[0]), isset($tens['anything']), count($tens), iterator_to_array($tens), $tens->toArray()]);
unset($tens[0]);
show($tens->toArray());

echo "with no overrides\n";
$plain = new class (1, DType::int8) extends HostBuffer {
};
$plain[0] = 5;
show([$plain[0], count($plain), iterator_to_array($plain)]);
show([
    $plain::fromArray([1], DType::int8) instanceof $plain,
    $plain::fromString('a', DType::int8) instanceof $plain,
    $plain::fromStream(fopen('data:,a', 'r'), DType::int8) instanceof $plain,
]);
?>
--EXPECT--
["10 tenths",false,true,99,{"own":"iterator"},[10,20]]
[-1,20]
with no overrides
[5,1,[5]]
[true,true,true]
