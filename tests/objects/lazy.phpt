--TEST--
PHP 8.4's lazy objects cannot stand in for ours, nor reset one
--SKIPIF--
<?php

if (PHP_VERSION_ID < 80400) {
    exit('skip this PHP has no lazy objects');
}
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer};

require __DIR__ . '/../support/objects.php';

class OwnBuffer extends Buffer
{
    public int $tag = 1;
}

class OwnHostBuffer extends HostBuffer
{
    public int $tag = 1;
}

$samples = new Samples();
$objects = array_map(fn ($class) => $samples->object($class->name), extensionClasses());
$objects[] = $buffer = OwnBuffer::fromArray($samples->context, [1, 2], DType::int32);
$objects[] = $host = OwnHostBuffer::fromArray([3, 4], DType::int32);
$tried = 0;
foreach (array_filter($objects) as $object) {
    $class = new ReflectionClass($object);
    $initialiser = fn () => $object;
    foreach (['newLazyGhost', 'newLazyProxy', 'resetAsLazyGhost', 'resetAsLazyProxy'] as $method) {
        $arguments = str_starts_with($method, 'new') ? [$initialiser] : [$object, $initialiser];
        echo thrownBy(fn () => $class->$method(...$arguments)) ? '' : "$class->name allows $method\n";
    }
    $tried++;
}
show([$tried >= 14, $buffer->toArray($samples->queue), $host->toArray()]);
?>
--EXPECT--
[true,[1,2],[3,4]]
