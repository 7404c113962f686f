--TEST--
The time limit may strike while work is in flight
--FILE--
<?php

require __DIR__ . '/../support/common.php';
echo implode("\n", runProcess(phpCommand(__DIR__ . '/../support/scripts/sudden_end.php', 'time')));
?>
--EXPECTF--
in flight

Fatal error: Maximum execution time of 1 second exceeded in %s on line %d

exit 255
