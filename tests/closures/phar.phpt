--TEST--
A kernel runs from a phar
--SKIPIF--
<?php

require __DIR__ . '/../support/closures.php';

skipWithoutExtensions('phar');
?>
--INI--
phar.readonly=0
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

$phar = new Phar($path = scratchDirectory() . '/shop.phar');
foreach (['closure_user.php', 'closure_library.php'] as $name) {
    $phar->addFile(__DIR__ . "/../support/scripts/$name", $name);
}
$phar->setStub('<?php require "phar://" . __FILE__ . "/closure_user.php"; __HALT_COMPILER();');
showClosureUser('phar', [], $path);
?>
--EXPECT--
phar: as in PHP; DivisionByZeroError in closure_library.php on line 65; Rindow\OpenCL\TranslationException in closure_user.php on line 26 (exit 0)
