--TEST--
A final class has no instance that its constructor or factory did not make
--FILE--
<?php

use Rindow\OpenCL\{DType, MappedBuffer, Value};

require __DIR__ . '/../support/objects.php';

foreach (extensionClasses() as $short => $class) {
    if ($class->isFinal() && $class->getMethods() !== []) {
        $byReflection = thrownBy(fn () => $class->newInstanceWithoutConstructor());
        $byUnserialize = thrownBy(fn () => unserialize(sprintf('O:%d:"%s":0:{}', strlen($class->name), $class->name)));
        echo $byReflection && $byUnserialize ? '' : "$short has a blank instance\n";
    }
}
fails(fn () => new Value());
fails(fn () => new MappedBuffer(4, DType::int8));
?>
--EXPECT--
Atomic has a blank instance
Blas has a blank instance
Fft has a blank instance
Grid has a blank instance
Group has a blank instance
LinAlg has a blank instance
Math has a blank instance
Philox has a blank instance
Error: Call to private Rindow\OpenCL\Value::__construct() from global scope
LogicException: A MappedBuffer comes only from map()
