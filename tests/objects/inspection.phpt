--TEST--
Every object, constructed or not, can be dumped and cast, and survives var_export()
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, DeviceArray, HostBuffer};

require __DIR__ . '/../support/objects.php';

$samples = new Samples();
$inspected = 0;
foreach (extensionClasses() as $short => $class) {
    $blank = $class->isFinal() ? null : $class->newInstanceWithoutConstructor();
    foreach (array_filter([$samples->object($class->name), $blank]) as $object) {
        ob_start();
        var_dump($object);
        debug_zval_dump($object);
        thrownBy(fn () => var_export($object, true));
        $named = substr_count(ob_get_clean(), $class->name) >= 2;
        $keys = $object instanceof HostBuffer && $object !== $blank ? ['dtype', 'values'] : [];
        $cast = $object instanceof DeviceArray ? ['shape', 'dtype', 'values'] : $keys;
        $json = json_decode(json_encode($object), true);
        echo $named && array_keys((array) $object) === $cast && array_keys($json) === $keys ? '' : "$short is amiss\n";
        $inspected++;
    }
}
show($inspected > 20);

echo "two different objects are not equal\n";
show($samples->object(Buffer::class) == $samples->object(Buffer::class));
show($samples->context == Context::create());
?>
--EXPECT--
true
two different objects are not equal
false
false
