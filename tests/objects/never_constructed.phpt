--TEST--
Every method refuses an object whose constructor never ran, as $this and as an argument
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, HostBuffer, Kernel, Program};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$blank = fn (string $class) => (new ReflectionClass($class))->isFinal()
    ? null
    : (new ReflectionClass($class))->newInstanceWithoutConstructor();
$tried = 0;
$expectRefusal = function (string $what, callable $call) use (&$tried) {
    $tried++;
    $error = thrownBy($call);
    if ($error === null || $error::class !== LogicException::class) {
        echo "$what: ", $error?->getMessage() ?? 'accepted', "\n";
    }
};

foreach ($samples->methods() as $label => $method) {
    // Like var_dump(), json_encode() takes any object.
    $needsState = !$method->isStatic() && !$method->isConstructor() && $method->name !== 'jsonSerialize';
    if ($needsState && ($target = $blank($method->class)) !== null) {
        $expectRefusal($label, fn () => $samples->call($method, [], $target));
    }
    foreach ($method->getParameters() as $parameter) {
        foreach (array_filter(array_map($blank, Samples::classesOf($parameter))) as $argument) {
            $changes = [$parameter->name => $argument];
            $expectRefusal("$label \$$parameter->name", fn () => $samples->call($method, $changes));
        }
    }
}
show($tried > 120);

echo "inside arrays and mixed parameters\n";
$context = $samples->context;
$kernel = $samples->object(Kernel::class);
$expectRefusal('setArg', fn () => $kernel->setArg(0, $blank(Buffer::class)));
$expectRefusal('setArgs', fn () => $kernel->setArgs($blank(Buffer::class)));
$expectRefusal('link', fn () => new Program($context, [$blank(Program::class)], Program::TYPE_COMPILED_PROGRAM));
$expectRefusal('header', fn () => (new Program($context, 'int;'))->compile(['a.h' => $blank(Program::class)]));

echo "through the operators\n";
$host = $blank(HostBuffer::class);
$expectRefusal('[]', fn () => $host[0]);
$expectRefusal('[] =', fn () => $host[0] = 1);
$expectRefusal('count', fn () => count($host));
$expectRefusal('foreach', fn () => [...$host]);
$expectRefusal('serialize', fn () => serialize($host));
$expectRefusal('a clone', fn () => (clone $host)[0]);

echo "the message, and a late construction\n";
fails(fn () => $host->dump());
$host->__construct(1, DType::int8);
show($host->toArray());
?>
--EXPECTF--
true
inside arrays and mixed parameters
through the operators
the message, and a late construction
LogicException: %s
[0]
