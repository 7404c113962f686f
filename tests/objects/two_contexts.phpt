--TEST--
Every method refuses objects of two contexts mixed
--FILE--
<?php

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DeviceArray, EventList, Image, Kernel, Program, SvmBuffer};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$foreign = new Samples();
$bound = [CommandQueue::class, Buffer::class, Image::class, SvmBuffer::class, EventList::class, DeviceArray::class];
$tried = 0;
$expectRefusal = function (string $what, callable $call) use (&$tried) {
    $tried++;
    $error = thrownBy($call);
    if (!$error instanceof InvalidArgumentException || !preg_match('/context|same queue/', $error->getMessage())) {
        echo "$what: ", $error?->getMessage() ?? 'accepted', "\n";
    }
};

foreach ($samples->methods() as $label => $method) {
    foreach ($method->isStatic() ? [] : $method->getParameters() as $parameter) {
        // A list that only gathers events may hold those of any context.
        $classes = $parameter->name === 'events' ? [] : Samples::classesOf($parameter);
        // A closure belongs to no context, and to() copies between them.
        $takesAny = in_array("$label $parameter->name", ['ClosureKernel::run queue', 'DeviceArray::to queue'], true);
        $classes = $takesAny || $parameter->isVariadic() ? [] : $classes;
        foreach (array_intersect($classes, $bound) as $class) {
            $changes = [$parameter->name => $foreign->object($class)];
            $expectRefusal("$label \$$parameter->name", fn () => $samples->call($method, $changes));
        }
    }
}
show($tried > 35);

echo "inside arrays and mixed parameters\n";
$kernel = $samples->object(Kernel::class);
$program = new Program($samples->context, 'int;');
$object = compiled($foreign->context, classicSource());
$expectRefusal('setArg', fn () => $kernel->setArg(0, $foreign->object(Buffer::class)));
$expectRefusal('run', fn () => $kernel->run($samples->queue, 1, [$foreign->object(Buffer::class)]));
$closure = new ClosureKernel(fn (array &$out) => $out[0] = 1);
$expectRefusal('closure', fn () => $closure->run($samples->queue, 1, [$foreign->object(Buffer::class)]));
$expectRefusal('link', fn () => new Program($samples->context, [$object], Program::TYPE_COMPILED_PROGRAM));
$expectRefusal('header', fn () => $program->compile(['a.h' => $foreign->object(Program::class)]));

echo "one list can wait for both\n";
$events = $samples->object(EventList::class);
$events->move($foreign->object(EventList::class));
$events->wait();
show([count($events), $events->isComplete()]);
?>
--EXPECT--
true
inside arrays and mixed parameters
one list can wait for both
[2,true]
