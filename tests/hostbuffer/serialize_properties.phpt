--TEST--
unserialize() keeps the references, types and readonly state of a subclass's properties
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

class Base extends HostBuffer
{
    private int $count = 1;

    public function baseCount(): int
    {
        return $this->count;
    }
}

class Linked extends Base
{
    public int $count = 2;
    public $alias;
    public float $scale = 1.0;
    public readonly string $name;

    public function name(string $name): void
    {
        $this->name = $name;
    }
}

$buffer = new Linked(1, DType::int8);
$buffer->name('first');
$buffer->alias = &$buffer->count;
$pair = unserialize(serialize([$buffer, &$buffer->count]));
$copy = $pair[0];
$pair[1] = 5;
show([$copy->count, $copy->alias, $copy->baseCount(), $buffer->count, $copy->name]);
fails(fn () => $copy->alias = 'text');
fails(fn () => $copy->name('second'));

$restore = function (array $properties) use ($buffer): Linked {
    $blank = (new ReflectionClass($buffer))->newInstanceWithoutConstructor();
    $blank->__unserialize(compact('properties') + $buffer->__serialize());
    return $blank;
};
show($restore(['scale' => 3])->scale);
show($restore(["\0*\0count" => 7])->count);
fails(fn () => $restore(['count' => '7']));
?>
--EXPECTF--
[5,5,1,2,"first"]
TypeError: Cannot assign string to reference held by property Linked::$count of type int
Error: Cannot modify readonly property Linked::$name
3.0
7
TypeError: Cannot assign string to property Linked::$count of type int
