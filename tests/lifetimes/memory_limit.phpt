--TEST--
The memory limit may strike inside a method while work is in flight
--SKIPIF--
<?php

require __DIR__ . '/../support/process.php';
skipWithoutMemoryLimit();
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';
foreach (['memory', 'memory in toArray', 'memory in readString', 'memory in an event list'] as $ending) {
    [$output, $status] = runProcess(phpCommand(__DIR__ . '/../support/scripts/sudden_end.php', $ending));
    echo "$ending: $status: ", preg_replace('/\s+/', ' ', trim($output)), "\n";
}
?>
--EXPECTF--
memory: exit 255: in flight Fatal error: Allowed memory size %s on line %d
memory in toArray: exit 255: in flight Fatal error: Allowed memory size %s on line %d
memory in readString: exit 255: in flight Fatal error: Allowed memory size %s on line %d
memory in an event list: exit 255: in flight Fatal error: Allowed memory size %s on line %d
