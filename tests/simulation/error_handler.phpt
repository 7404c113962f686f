--TEST--
Other errors of an item reach the handler that was set, or PHP
--SKIPIF--
<?php
require __DIR__ . '/../support/simulation.php';
skipIfFibersCannotThrow();
?>
--INI--
display_errors=0
log_errors=0
--FILE--
<?php

use Rindow\OpenCL\Grid;

require __DIR__ . '/../support/simulation.php';

$warn = fn () => trigger_error('from item ' . Grid::index(), E_USER_WARNING);
simulate($warn, 2);
show(error_get_last()['message']);

$handler = fn (int $level, string $message, string $file) => show([$level, $message, $file === __FILE__]);
set_error_handler($handler, E_USER_WARNING | E_WARNING);
simulate($warn, 2);
simulate(fn () => simulate($warn, 1, offset: 7), 1);
simulate(fn () => trigger_error('not wanted', E_USER_NOTICE), 1);
show(error_get_last()['message']);

echo "afterwards it is in place again\n";
thrownBy(fn () => simulate(fn () => [][1], 1));
[][2];
trigger_error('still not wanted', E_USER_NOTICE);
show(set_error_handler(null) === $handler);
?>
--EXPECT--
"from item 1"
[512,"from item 0",true]
[512,"from item 1",true]
[512,"from item 7",true]
"not wanted"
afterwards it is in place again
[2,"Undefined array key 2",true]
true
