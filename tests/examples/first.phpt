--TEST--
examples/first.php is the README's code
--SKIPIF--
<?php

require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
?>
--FILE--
<?php

require __DIR__ . '/../support/manual.php';

$example = MANUAL_ROOT . '/examples/first.php';
show(strstr(file_get_contents($example), 'use ') === strstr(implode("\n", phpBlocksOf('README.md')), 'use '));
showProgram('examples/first.php');
?>
--EXPECT--
true
3 prices over 100 add up to 558.60
871 takes the most steps to reach 1
exit 0
