--TEST--
A constructor that runs again is refused, and the object goes on working
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, PlatformList};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$refused = [];
foreach ($samples->methods() as $label => $method) {
    if ($method->isConstructor()) {
        $object = $samples->call($method);
        $before = print_r($object, true);
        $error = thrownBy(fn () => $samples->call($method, [], $object));
        $refused[$label] = $error !== null && $error::class === LogicException::class
            && print_r($object, true) === $before;
    }
}
show([count($refused) >= 10, array_keys($refused, false)]);

echo "objects from factories and queries count as constructed\n";
$buffer = Buffer::fromArray($samples->context, [1, 2], DType::int32);
$host = ints(3);
fails(fn () => $buffer->__construct($samples->context, 4));
fails(fn () => $samples->context->getDevices()->__construct(new PlatformList()));
fails(fn () => $buffer->map($samples->queue)->__construct(1, DType::int8));
fails(fn () => $host->__unserialize(ints(4, 5)->__serialize()));
show([contents($samples->queue, $buffer), $host->toArray()]);

echo "a constructor that failed may run again\n";
$late = (new ReflectionClass(Buffer::class))->newInstanceWithoutConstructor();
fails(fn () => $late->__construct($samples->context, -1));
$late->__construct($samples->context, 4);
show($late->bytes());
?>
--EXPECTF--
[true,[]]
objects from factories and queries count as constructed
LogicException: %s
LogicException: %s
LogicException: %s
LogicException: %s
[[1,2],[3]]
a constructor that failed may run again
InvalidArgumentException: %s
4
