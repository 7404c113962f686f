--TEST--
A script may end in any way while work is in flight
--FILE--
<?php

require __DIR__ . '/../support/common.php';
foreach (['return', 'exit', 'exception', 'fatal', 'destructor', 'callback', 'shutdown'] as $ending) {
    [$output, $status] = runProcess(phpCommand(__DIR__ . '/../support/scripts/sudden_end.php', $ending));
    echo "$ending: $status: ", preg_replace('/\s+/', ' ', trim($output)), "\n";
}
?>
--EXPECTF--
return: exit 0: in flight
exit: exit 3: in flight
exception: exit 255: in flight Fatal error: Uncaught Exception: sudden end in %s on line %d
fatal: exit 255: in flight Fatal error: Cannot redeclare %s on line %d
destructor: exit 3: in flight
callback: exit 3: in flight
shutdown: exit 255: in flight Fatal error: Cannot redeclare %s on line %d
