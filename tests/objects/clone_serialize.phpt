--TEST--
Only arrays of elements can be cloned or serialized, and no class takes dynamic properties
--FILE--
<?php

use Rindow\OpenCL\CommandQueue;

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$tried = 0;
foreach (extensionClasses() as $short => $class) {
    $object = $samples->object($class->name);
    // The CLBlast classes have no state to copy.
    if ($object === null || $class->getNamespaceName() !== 'Rindow\OpenCL') {
        continue;
    }
    $tried++;
    $name = sprintf('%d:"%s"', strlen($class->name), $class->name);
    $attempts = [
        'clone' => fn () => clone $object,
        'serialize' => fn () => serialize($object),
        'unserialize an empty object' => fn () => unserialize("O:$name:0:{}"),
        'unserialize a custom object' => fn () => @unserialize("C:$name:0:{}")->count(),
        'a dynamic property' => fn () => $object->extra = 1,
    ];
    foreach ($attempts as $what => $attempt) {
        echo thrownBy($attempt) === null ? "$short allows $what\n" : '';
    }
}
show($tried >= 12);

echo "nor can a subclass\n";
class OwnQueue extends CommandQueue
{
}
$queue = new OwnQueue($samples->context);
fails(fn () => clone $queue);
fails(fn () => serialize($queue));
?>
--EXPECT--
DeviceArray allows clone
DeviceArray allows serialize
HostBuffer allows clone
HostBuffer allows serialize
MappedBuffer allows clone
true
nor can a subclass
Error: Trying to clone an uncloneable object of class OwnQueue
Exception: Serialization of 'OwnQueue' is not allowed
