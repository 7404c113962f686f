--TEST--
The driver takes the MatlibExt name when no autoloader has it
--FILE--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadDriverAlone();

spl_autoload_register(fn (string $class) => print("asked for $class\n"));
show(class_exists('Rindow\Math\Matrix\Drivers\MatlibExt\OpenCLFactory'));
echo (new ReflectionClass('Rindow\Math\Matrix\Drivers\MatlibExt\MatlibExt'))->name, "\n";
?>
--EXPECT--
asked for Rindow\Math\Matrix\Drivers\MatlibExt\OpenCLFactory
false
asked for Rindow\Math\Matrix\Drivers\MatlibExt\MatlibExt
Rindow\OpenCL\MathMatrix\NativeService
