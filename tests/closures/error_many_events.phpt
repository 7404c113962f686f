--TEST--
Waiting for a later launch brings an earlier one's error, however many have ended since
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, EventList};

require __DIR__ . '/../support/closures.php';

$kernel = new ClosureKernel(fn (array $index, array &$out) => $out[$index[0]] = 1);
$out = zeroed(1);
$events = [];
for ($launch = 0; $launch < 40; $launch++) {
    $kernel->run(queue(), 1, [[$launch === 0 ? 5 : 0], $out], events: $events[] = new EventList());
    while (!$events[$launch]->isComplete()) {
        usleep(100);
    }
}
fails(fn () => $events[1]->wait());
show($out->toArray(queue()));
?>
--EXPECT--
OutOfRangeException: Index 5 is outside $out, whose length is 1, in work-item 0
[1]
