--TEST--
var_export() throws, rather than give code that has lost an object's state
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$tried = 0;
foreach (extensionClasses() as $short => $class) {
    $object = $samples->object($class->name);
    // The CLBlast classes have no state to lose.
    if ($object !== null && !$object instanceof DeviceArray && $class->getNamespaceName() === 'Rindow\OpenCL') {
        $tried++;
        echo thrownBy(fn () => var_export([$object], true)) instanceof LogicException ? '' : "$short is exported\n";
    }
}
show($tried >= 12);

class Restorable extends HostBuffer
{
    public static function __set_state(array $properties): self
    {
        return new self(1, DType::int32);
    }
}
fails(fn () => var_export(Restorable::fromArray([7], DType::int32), true));
fails(fn () => var_export(zeros($samples->context, 1), true));
?>
--EXPECT--
true
LogicException: var_export() would lose the contents of a Restorable; use serialize()
LogicException: var_export() would lose the contents of a Rindow\OpenCL\Buffer; use var_dump() to see it
