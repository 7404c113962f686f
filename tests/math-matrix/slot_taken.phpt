--TEST--
An installed MatlibExt is not shadowed, even if its autoloader is registered after ours
--FILE--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadDriverAlone();

class Installed
{
}

spl_autoload_register(fn (string $class) => class_alias(Installed::class, $class));
echo (new ReflectionClass('Rindow\Math\Matrix\Drivers\MatlibExt\MatlibExt'))->name, "\n";
?>
--EXPECT--
Installed
